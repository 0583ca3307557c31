import { messages } from '../../../i18n';
import type { Topic } from './frame';

type Lesson = 'claim' | 'believed' | 'proved' | 'caught';

export const t = messages<{
  intro: string;
  lessons: Record<Lesson, Topic>;
  outcomes: Record<Lesson, string>;
  details: Topic[];
  adviceTitle: string;
  advice: Topic[];
}>({
  en: {
    intro: 'In bluff pişti you need not hold the card to call a pişti. The host switches it on for a table.',
    lessons: {
      claim: [
        'Claim a pişti',
        'Whenever a matching card would score a pişti, you may lay any card face down and claim one. The next player must believe you or challenge you, and then takes their turn.',
      ],
      believed: [
        'Believed',
        'You score the pişti and take both cards. Nobody else sees yours until the deal ends.',
      ],
      proved: ['Challenged, and true', 'The card is shown. You take both cards and score double.'],
      caught: [
        'Challenged, and a bluff',
        'The challenger scores double. Both cards stay on the table with yours on top, even if it is a jack.',
      ],
    },
    outcomes: {
      claim: '“Pişti!” But is it a queen?',
      believed: '+10 to you',
      proved: '+20 to you',
      caught: '+20 to the challenger',
    },
    details: [
      [
        'At the table',
        'When you may claim, a “Lay face down” button appears: press it, or F, and then play the card. To answer a claim, press “Believe” or “Challenge”, or B or C. The answer has its own clock; if that runs out, a computer takes your seat and answers.',
      ],
      [
        'On a lone jack',
        'Where jack on jack scores 20, a claim on a lone jack is worth 20, and 40 if challenged. Where a pişti would score nothing, no claim can be made.',
      ],
    ],
    adviceTitle: 'Bluffing well',
    advice: [
      [
        'Lie seldom, doubt sometimes',
        'Between sound players about one claim in four is a lie, and a little over a third of claims are challenged. Challenge more against someone who claims at every chance; never lie to someone who always challenges.',
      ],
      [
        'Lay true piştis face down too',
        'A true claim never scores less than the open pişti, and a challenge doubles it. If you hide only your lies, everyone will know them.',
      ],
      [
        'Count before you claim or believe',
        'If the other three queens have been shown or are in your hand, a claim on a queen is a lie. Your opponents count too: do not claim a rank that has run out.',
      ],
      [
        'How the computers bluff',
        'Easy never lies, and challenges only when all four cards of the rank are before its eyes. Medium lies now and then, and doubts more often if it holds that rank itself. Hard counts, mixes its play, and adapts to someone who always lies or always challenges. None of them sees your face-down card.',
      ],
    ],
  },
  tr: {
    intro: 'Blöflü piştide “pişti” demek için kâğıdın elinde olması gerekmez. Blöfü masa sahibi açar.',
    lessons: {
      claim: [
        'Kapalı at, “pişti” de',
        'Aynısını atanın pişti yapacağı her durumda istediğin kâğıdı kapalı atıp “pişti” diyebilirsin. Sıradaki oyuncu ya inanır ya da kâğıdı açtırır; sonra kendi kâğıdını atar.',
      ],
      believed: [
        'İnanırsa',
        'Pişti sayılır, iki kâğıdı da alırsın. Attığın kâğıdı el bitene kadar başka kimse görmez.',
      ],
      proved: ['Açtırır, doğru çıkarsa', 'Kâğıt açılır. İki kâğıdı da alırsın, sayı ikiye katlanır.'],
      caught: [
        'Açtırır, blöf çıkarsa',
        'İki kat sayı açtırana yazılır. İki kâğıt da yerde kalır; seninki, vale bile olsa, üstte durur.',
      ],
    },
    outcomes: {
      claim: '“Pişti!” Ama gerçekten kız mı?',
      believed: 'Sana +10',
      proved: 'Sana +20',
      caught: 'Açtırana +20',
    },
    details: [
      [
        'Masada',
        'Kapalı atabileceğin zaman “Kapalı at” düğmesi çıkar: önce ona ya da F’ye bas, sonra kâğıdı at. Sana pişti dendiğinde “İnan” ya da “Açtır”a bas; klavyede B ve C. Bu kararın ayrı süresi vardır; dolarsa yerine bilgisayar geçer ve kararı o verir.',
      ],
      [
        'Yerde tek vale varsa',
        'Vale piştisi olan masada tek valenin üstüne kapalı atılan kâğıt 20, açtırılırsa 40 sayı eder. Piştinin sayı etmediği yerde kapalı kâğıt atılamaz.',
      ],
    ],
    adviceTitle: 'Blöfün incelikleri',
    advice: [
      [
        'Az blöf yap, ara sıra açtır',
        'Usta oyuncular arasında kapalı kâğıtların aşağı yukarı dörtte biri blöftür; üçte birinden biraz fazlası da açtırılır. Her fırsatta “pişti” diyene daha sık açtır; hep açtırana hiç blöf yapma.',
      ],
      [
        'Gerçek piştiyi de kapalı at',
        'Gerçek pişti kapalı atılınca sayısından bir şey kaybetmez, açtırılırsa ikiye katlanır. Yalnızca blöflerini kapalı atarsan herkes anlar.',
      ],
      [
        'Önce kâğıt say',
        'Diğer üç kız çıktıysa ya da elindeyse, kızın üstüne kapalı atılan kâğıt blöftür. Rakiplerin de sayar: tükenmiş kâğıda “pişti” deme.',
      ],
      [
        'Bilgisayarlar nasıl blöf yapar?',
        'Kolay hiç blöf yapmaz; yalnızca o kâğıdın dördü de gözünün önündeyse açtırır. Orta ara sıra blöf yapar; o kâğıttan kendi elinde de varsa daha sık açtırır. Zor kâğıt sayar, oyununu değiştirip durur, hep blöf yapana ya da hep açtırana göre oynar. Hiçbiri kapalı attığın kâğıdı görmez.',
      ],
    ],
  },
});
