// Imported first of all, since other modules read the storage as they load.

import { unpack } from './luggage';

unpack();
