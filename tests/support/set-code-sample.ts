/** The levels of the fixture kiln-v1.json with SET_CODE_V1_METADATA, in version 1 of the code and of the level. */
export const SET_CODE_V1 =
  'BYS13bQJ45nxDLRVAKiAa9PcCtiUoNS4dmNfU2SDF2Zzhou9yf3EsAoHiZa1wyiJBuPxGEArPP2EDvyP2oLAn7QPNEvALUC8kisLyHtV7Lv6jw1DNKGRf52bmUWnRnmA5ht2FpC4Brh7iSmL3HpgAaEPDe1TCrgTDHzRj3dVW8yKp2DqTrPm2jLQso8aj659y2zHqLiKagGKaGxuthqFRmAqRV5ssDWwLQPUPtcknT5C6XApJGsXDrGLuMi2WMiKPK1SokGM2Vhah4LFvXo8g5uKdeyYQ';

export const SET_CODE_V1_METADATA = {
  author: 'Ada Mason',
  description: 'Two firings.',
  originId: 'k3x9q7',
  edition: 7,
  levelIds: ['0-1', '0-0'],
};
