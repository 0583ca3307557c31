import { messages } from '../../i18n';

export const t = messages({
  en: {
    started: (round: number) => `Round ${round} of your tournament has started.`,
    due: (round: number) => `Round ${round} has started`,
    seatWaits: 'Your tournament table is waiting. Until you come, a computer plays for you.',
    leaveForIt: 'Leave it for the tournament',
    yourEvent: 'Your tournament',
    backToTable: 'Back to your table',
  },
  tr: {
    started: (round) => `Turnuvanda ${round}. tur başladı.`,
    due: (round) => `${round}. tur başladı`,
    seatWaits: 'Turnuva masan seni bekliyor. Sen gelene kadar yerine bilgisayar oynar.',
    leaveForIt: 'Bırak, turnuvaya geç',
    yourEvent: 'Turnuvan',
    backToTable: 'Masana dön',
  },
});
