export const OFFLINE_LINK = '#/offline';
