import cintemani from './backs/cintemani.svg?inline';
import iznik from './backs/iznik.svg?inline';
import seljuk from './backs/seljuk.svg?inline';
import tulip from './backs/tulip.svg?inline';
import type { Back } from './look.svelte';

export const BACK_PICTURES: Record<Back, string> = { iznik, tulip, cintemani, seljuk };
