import { schema } from '@colyseus/schema';

export const Player = schema({
  name: 'string',
  cards: 'uint8',
  discardEnds: 'float64',
  hand: { array: 'uint8', view: true },
  ending: { type: 'uint8', view: true },
});

export const Tale = schema({
  players: [Player],
  sentences: ['string'],
  open: 'string',
  played: ['uint8'],
  moves: 'uint32',
  teller: 'uint8',
  turn: 'uint32',
  contested: 'boolean',
  beatEnds: 'float64',
  familyEnds: 'float64',
});
