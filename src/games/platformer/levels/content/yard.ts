/** The sections of Moss Yard, from left to right. The legend is in docs/guide/platformer.md. */
export const YARD_SECTIONS = [
  // Teaches running, jumping, hitting blocks and stomping. The only pit is at the end.
  `
                                    ?
                                           oo   oooo
                 o                o   o   o  o ======            oooo
             ?  B?B     ooo       B?B?B                              p         oo     B!B
                                           []           []    X########       o  o
   @   ooo            ########      p      []     p  p  []   XX########                    p
###############################################################################  ###############
###############################################################################  ###############`,
  // Introduces springs: up a wall, onto planks, then over spikes.
  `
                                    ?

                           ooooo   oo             o  oooh            oo
         o  ooo  p       o =====  ====            o########         o  o
         o##########     o                        o########
         o##########     o                        o########                   oo
         o##########     o              ?B?       o########                  o  o   v
          ##########                               ##%%%%%%                         []
        SS##########     S      h        p       SS##%*%%%%o   L   S ^^^^     ^^  XX[]      p
################################################################################################
################################################################################################`,
  // High platforms with moths.
  `
                                              oooo
                                        ooo   ====    W
                                       =====        =====
                       oo   B?B                                            oo
             oo       o  o                                              ooo  o
            o  o              r                                  oo                   ?!?
 u                  p     ########          m           m              ####
 []     h       #######   ########   S          p  p            ####   ####       L          b
#############   #######   ###################################   ####   ####   ##################
#############   #######   ###################################   ####   ####   ##################`,
  // Springs on isolated pillars over pits.
  `
                                                                       ooo


                                                     ooo
       ooo    ooo         ooo    ooo    ooo                 oo     ??         ooo    ooo

                                                                 L   SS
                                                               ########
                                  m                            ########        m
                                                h  SS          ########
     SS    SSS          SS    SSS    SSS    #########    SSS   ########    SSS    SSS
#######    ###    ########    ###    ###    #########    ###   ########    ###    ###    #######
#######    ###    ########    ###    ###    #########    ###   ########    ###    ###    #######`,
  // Combines all earlier mechanics.
  `
                                                oo
                                         o  oooo  o
                              ooo        o######         oo
                                         o######      p o  o
     oooo    oo               h          o######   ######          oo       oo
    B?BB?B  o  o            ######       o######   ######       h o  o     o  o  B?B     !
                           X######        ######   ######   #######
      r      ^^     p b   XX######  ^^  SS######   ######   #######         ^^     r         L
################################################   ######   #######   ##########################
################################################   ######   #######   ##########################`,
  // The boss arena and the goal. The arena has no planks, because the boss would land on one and stay there.
  `
    X           X
    X           X
    X           X
    X           X
    X           X
    X           X
    X           X
    X           X
    |           |
    |           |
    |           |
    |     1     |   oooo      G
##############################################
##############################################`,
];

/** The room: a whirlwind pickup, and a brick wall to use it on. */
export const YARD_ROOM = `
############################################
############################################
############################################
############################################
##                                        ##
##                              oooo      ##
##                   ooooo    o ====      ##
##              ooo  ooooo    o           ##
##              ooo  =====    o           ##
##              BBB           o       v   ##
## u            BBB                   []  ##
## []  ooo  W   BBB    p p    S   h   []  ##
############################################
############################################`;
