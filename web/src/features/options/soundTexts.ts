import { messages } from '../../i18n';

export const t = messages({
  en: { mute: 'Mute', unmute: 'Turn sound on' },
  tr: { mute: 'Sesi kapat', unmute: 'Sesi aç' },
});
