/** Checks the catalogues and writes src/i18n/texts.ts, as the build's plugin does once it is configured. */
import { resolveConfig } from 'vite';

await resolveConfig({}, 'build');
