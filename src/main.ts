import { mount } from 'svelte';
import { connect } from './lab/connection';
import { scriptingApi } from './lab/scripting';
import App from './ui/App.svelte';
import { keepAwake } from './ui/keep-awake';
import './ui/theme.css';

const connection = connect();
window.lab = scriptingApi(connection.service);
keepAwake(connection);
mount(App, { target: document.body, props: { connection } });

addEventListener('load', () => {
  // Without it the lab still works, though only with a network.
  import('./ui/offline/start').then(({ startOffline }) => startOffline(connection), console.warn);
});
