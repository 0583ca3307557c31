import hicaz from '../../../music/hicaz.mid?url';
import karsilama from '../../../music/karsilama.mid?url';
import nihavend from '../../../music/nihavend.mid?url';

const TRACKS = [
  { title: 'Akşam Çayı', form: 'Hicaz · düyek 8/8', address: hicaz },
  { title: 'Son Vapur', form: 'Nihavend · semai 3/4', address: nihavend },
  { title: 'Vale Karşılaması', form: 'Hüseyni · aksak 9/8', address: karsilama },
];

export function trackAt(count: number): (typeof TRACKS)[number] {
  return TRACKS[count % TRACKS.length];
}
