/* The why screen. Its figures are worked out from the rules. */
#include "screens/screens.h"
#include "ui/screens/desk.h"

static desk *among(const char *actors, const char *deeds)
{
    desk *desk = desk_scene("map\n@.....\n......\nend\n");
    desk_say(desk, actors);
    desk_say(desk, deeds);
    why_open(desk->ui);
    return desk;
}

TEST("why shows a hit stage by stage")
{
    desk *desk = among("actor Mara side=ally at=3,0 defense=3 shield=2\ncombat Mara on",
                       "hit you Mara kind=splash amount=40 distance=10 radius=20 weapon=frag");
    assert_shows(desk, "Your frag hit Mara");
    assert_shows(desk, "40 base damage");
    assert_shows(desk, "25 after falloff");
    assert_shows(desk, "16 siege: a blast to an ally, 0.65");
    assert_shows(desk, "13 armour takes 3");
    assert_shows(desk, "11 a shield takes 2");
    assert_shows(desk, "11 HP lost");
    assert_shows(desk, "forgives any number of hits in a fight");
    assert_uncut(desk);
}

TEST("why opens on the hit that turned someone, and lists those before it")
{
    desk *desk = among("actor Fern side=friend at=3,0\nactor grunt at=4,0\ncombat Fern on",
                       "hit you Fern kind=direct amount=1 weapon=first\nwait\n"
                       "hit you Fern kind=direct amount=1 weapon=second\nwait\n"
                       "hit you Fern kind=direct amount=1 weapon=third\nwait\n"
                       "hit you Fern kind=direct amount=1 weapon=fourth\nwait\n"
                       "hit you grunt kind=direct amount=1\n");
    assert_shows(desk, "Fern turned on you. That was hit 4 within 20 turns, and a friend forgives "
                       "3 in a fight.");
    assert_shows(desk, "Before it: third on turn 2, second on turn 1, first on turn 0.");
    press(desk, "<Down>");
    assert_shows(desk, "hit 3 of the 3 allowed in a fight. One more is too many.");
}

TEST_EACH("why gives the reason that fits", index, 6)
{
    static const struct {
        const char *actor, *deed, *reason;
    } cases[] = {
        {"actor Peg side=friend at=3,0", "hit you Peg kind=direct amount=1",
         "A friend forgives nothing outside a fight."},
        {"actor Peg side=neutral at=3,0", "hit you Peg kind=direct amount=1",
         "A neutral turns at the first hit"},
        {"actor Peg side=neutral at=3,0", "witness Peg you", "Seeing you kill someone"},
        {"actor Peg side=ally at=3,0", "hit you Peg kind=direct amount=9",
         "Blocked: allies are safe from direct fire."},
        {"actor Peg side=friend at=3,0", "hit you Peg kind=dot amount=9",
         "No offence: lingering harm"},
        {"actor Peg side=hostile at=3,0 element.fire=100",
         "hit you Peg kind=direct amount=9 element=fire", "18 weak to fire, 2"},
    };
    assert_shows(among(cases[index].actor, cases[index].deed), cases[index].reason);
}
