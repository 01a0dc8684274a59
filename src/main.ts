import { connect } from './lab/connection';
import { scriptingApi } from './lab/scripting';

window.lab = scriptingApi(connect().service);
