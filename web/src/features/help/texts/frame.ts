import { messages } from '../../../i18n';

/** A heading and its paragraph. */
export type Topic = [title: string, text: string];

export const t = messages({
  en: {
    chapters: {
      rules: 'Rules',
      scoring: 'Scoring',
      strategy: 'Strategy',
      bluff: 'Bluff',
      tables: 'Tables',
      guide: 'The site',
      questions: 'Questions',
      credits: 'Credits',
    },
    contents: 'Chapters of the help',
    learnPitch: 'The quickest way to learn is to play. It takes about two minutes.',
    learn: 'Guided game',
  },
  tr: {
    chapters: {
      rules: 'Kurallar',
      scoring: 'Sayılar',
      strategy: 'Taktik',
      bluff: 'Blöf',
      tables: 'Masalar',
      guide: 'Site',
      questions: 'Sorular',
      credits: 'Künye',
    },
    contents: 'Yardım bölümleri',
    learnPitch: 'En kolayı oynayarak öğrenmek. İki dakika kadar sürer.',
    learn: 'Rehberli oyun',
  },
});
