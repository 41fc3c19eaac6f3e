// The families that are assembled from parts. Each has a list of alternatives for each part, from top to bottom, in
// the notation of `parseDesign`. Any alternative joins any alternative of the next part.

// prettier-ignore
export const CREATURE_PARTS = [
  // Ears, horns or antennae.
  ['o.... 2... 1111', '1..... 13.... 131111', 's...... ss..... s1111', '3.3.3 33333 11111', '22.... 2332... 22111', '3 22 1111'],
  // Eyes.
  ['11111 1www11 1w.w11 111111', '111111 11ww11 11w.11 131111', '111ww 111ww. 1111ww 111111', '111111 1yy111 11yy11 111111', '12221 12ww21 12w.21 112213'],
  // Mouth and arms.
  ['2.11.111 2211....', '.11w.w. m.111111', '2211w... 2..11111', '33111rr 3..1111r', 's.1122w2 ss.12222'],
  // Legs.
  ['2.2.2 2..2.2 3...3..', '2222 s... sss...', '22222 22.22. 2..2..', '2.22. 2..2.. 33.33..', '2111 s2..s. m....m.'],
];

// prettier-ignore
export const BUILDING_PARTS = [
  // Roofs.
  ['o 22 2222 222222 32222222', 'o.....3 2....22 222..222 sss.s111', 'y 22 y...222 222..222 111..www', 's.s.s 11111 s.s11y1y 11111111', 'y 3..22 2222 3...1y 222222'],
  // Upper stories.
  ['1111111 1y1y1y1 1111111', 'w.w.w. w.w.w. 3333333', '1y1y1 3..11111 2222222', '111.111 1y111y1 1111111', '11w1ww 11y1yy 3333333'],
  // Ground floors.
  ['111111s 1y11ss. 1111s.. gggsm..', 'w.w.w.3 w.w.w.3 sssssss mss.....', '1111111 11.11.1 11.11.1 msssssss', 'g..11111 gg.1y133 gg.11133 sssm....', '3333333 1y1y11. 11111.. msss2222'],
];

// prettier-ignore
export const BUTTERFLY_PARTS = [
  // Antennae.
  ['o.. s.', 'oy.. s.', '3. s.'],
  // Forewings.
  ['111....s 12211..s 12w221.s 1222211s 112211s 11111s', '33.....s 3111...s 31w11..s 311221.s 31122*s 31111s', '222....s 21112..s 213312.s 21w3112s 211112s 22222s', 'w1.....s 1111...s w1221..s 112321.s w12221s 11111s'],
  // Hindwings.
  ['222s 22322s 23w32.s 2222..m 22....', '111s 1331.s 13*1..s 111...m 3......', '2222s 2112.s 21y2.m 222... 3.....', '33311s 3w311.s 3331..m'],
];

// prettier-ignore
export const PLANT_PARTS = [
  // Blossoms.
  ['111 11.w1 111w2y 11w2y* 111w2y 11.w1 111', '1..1 11.11 1121y 11212 11121 1112 11', '3 33.232 3yy3.2y 3yy3..g 33g..g g.g gg', '111 11w11 1w111w 11111w1 2222222 ww ww', '11 2.1yy 2y2.1yy 2...11 g...g gg.g gg'],
  // Stems and leaves.
  ['gg....g gggg.g ggg', '3.....g ggg..gg gggg', 'gg..g ggg.gg g...ggg'],
  // Pots.
  ['sssss 2323 m22', '333333 2w2w2 msss', 'y.y..2.. ssssssss m.......', 'm.2222 s2w3w 222'],
];

// prettier-ignore
export const SPACECRAFT_PARTS = [
  // Noses.
  ['3 33 www w22', '2 22 22w ssss', '3.... 1...3 1..w2 11w22', '3 w 3..ww s.w22'],
  // Hulls and wings.
  ['w22 1www 11w33 111www 1111www', '3....ww2 1...1ww* 11.11ww2 11111www 1s1.1w33', '111111 11111111 sywywywy 1111111 2222', '2...www 22..w3* 222.www 2221111 22..www', '1111w 3.12211w 1112211* 111.111w 3....11w'],
  // Engines.
  ['m..ss yry y', 'ss.ss ry.ry y..y r', 'm.s.s.s r.r.r y.y.y y', 's.sm. r.rr. y.yy. y.'],
];
