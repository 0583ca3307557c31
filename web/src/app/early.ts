/** What runs while the main script downloads. plugins/chunks.ts makes it a script of its own. */
import { makeHeadStart } from '../net/headStart';

makeHeadStart();
