/** What someone is told of a moderator's act. */
import { messages } from '../../i18n';

export const t = messages({
  en: {
    muted: 'A moderator has muted you.',
    networkMuted: 'Chat is closed to your network for now. That may be because of someone else on it.',
    networkBanned: 'Your network is shut out for now',
    networkShared: 'That may be because of someone else on it.',
    mutedFor: (time: string) => `A moderator has muted you for ${time}.`,
    understood: 'Understood',
    unmuted: 'You can write in the chat again.',
    nameReset: 'A moderator has reset your name.',
    banned: 'You are banned for now',
    reason: 'Reason:',
    left: (time: string) => `${time} left`,
    comesBack: 'This page lets you in by itself when the ban ends.',
    mistake: 'If this is a mistake, write to the site’s operator:',
  },
  tr: {
    muted: 'Bir moderatör seni susturdu.',
    networkMuted: 'Sohbet, bağlandığın ağa bir süreliğine kapalı. Nedeni aynı ağdaki başka biri olabilir.',
    networkBanned: 'Bağlandığın ağ bir süreliğine engellendi',
    networkShared: 'Nedeni aynı ağdaki başka biri olabilir.',
    mutedFor: (time) => `Bir moderatör seni ${time} susturdu.`,
    understood: 'Anladım',
    unmuted: 'Sohbete yeniden yazabilirsin.',
    nameReset: 'Bir moderatör adını sıfırladı.',
    banned: 'Bir süreliğine uzaklaştırıldın',
    reason: 'Gerekçe:',
    left: (time) => `${time} kaldı`,
    comesBack: 'Süre dolunca bu sayfa seni kendiliğinden içeri alır.',
    mistake: 'Bir yanlışlık varsa site yöneticisine yaz:',
  },
});
