import type { Transport } from '../net/transport';
import { connect, hostFetch } from './calls';
import { picture } from './pictures';

export const transport: Transport = { fetch: hostFetch, connect, picture };
