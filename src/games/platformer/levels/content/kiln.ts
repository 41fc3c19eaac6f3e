/** The sections of The Great Kiln, from left to right. The legend is in docs/guide/platformer.md. */
export const KILN_SECTIONS = [
  // Introduces vents: a single one, a pair, then two groups in opposite phases.
  `
                                                 oo   oo
                                                     o  o                        oo     ?B?
      ?               B?B                                                       o  o
           o     oo                           ###FF###                oo  oo              h
   @                   p     ooo  ooo    r    ########      W   b                   ############
###########F#####FF##########FFF##fff#################   ###########FF##ff##FF###   ############
######################################################   ########################   ############`,
  // Stairs with vents, then pillars with vents in alternating phases.
  `
                          !
                                                                    o
                     oo      k                                      o  ooop
                oo      #########   oo     oo     oo                o########
           oo      ##FF##########                                   o########         oo
              ##ff###############   ##FF   ##ff   ##FF               ########        o  o
  L      ##FF####################   ####   ####   ####        r    SS########
#################################   ####   ####   ####   ####################    L    ^^    b
#################################   ####   ####   ####   #######################################
#################################   ####   ####   ####   #######################################`,
  // A tunnel too low for jumping over its vents. A false wall above it hides the gem.
  `
                                    #########
                                    #########
                                    %%%%%%%%%
            ooo    b    ^^   ooo   o%%%%%*%%%
    o   #####################################
    o   #####################################                 m        oo
    o   #####################################      oo                 o  o
    o                                             o  o                          ?!?
                                                          k     ###ff##
    S      ooo   ooo   p  ooooo    r                  #######   #######      L        h  h
###########FFF###fff######FFfff########FF##########   #######   #######   ##################FF##
###################################################   #######   #######   ######################`,
  // Lifts and springs whose paths cross flames, so the departure must be timed.
  `
                                                     ooo    ooo        ooo    ooo    ooo

            o
                         !
          o   o                   ooo                                          m
                       L                                                                     p
###### H----------- ####### H---------------   L   SS    SSS         SS    SSS    SSS    #######
######      F       #######     F     f      ########    ###    ##FF###    ###    ###    #######
######      #       #######     #     #      ########    ###    #######    ###    ###    #######`,
  // A climb past every enemy type of the level.
  `
                     oo        oo       m
                            k o  o
                 :o ####ff#####                oo
                 :o ###########   ##F##       o  o
                 :o ###########   #####   ##f##       B?B              oo      oo
                 :o ###########   #####   #####                       o  o    o  o       !
  L        b     :  ###########   #####   #####        r    oooooo  h
#######FF######  H  ###########   #####   #####   ##########FFFfff#####        ^^   p b      L
###############     ###########   #####   #####   #####################   ######################
###############     ###########   #####   #####   #####################   ######################`,
  // The boss arena and the goal.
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
    |==       ==|
    |           |
    |     2     |   oooo      G
##############################################
##############################################`,
];
