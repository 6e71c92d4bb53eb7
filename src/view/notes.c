#include "view/notes.h"

#include "sim/actor.h"
#include "view/figure.h"
#include "view/frame.h"

enum { BRIEF_NAME = 9 };

void notes_add(notes *notes, style style, const char *text)
{
    pen *pen = &notes->pen;
    int left = notes->area.x + NOTES_INDENT;
    const char *gap = notes->follows ? ", " : " ";
    if (pen->x == left && pen->x + text_columns(text) <= pen->end) {
        notes->follows = false;
    } else if (pen->x + text_columns(gap) + text_columns(text) <= pen->end) {
        pen_flow(pen, notes->area, left, PLAIN(COLOUR_DIM), gap);
    } else {
        pen->y++;
        pen->x = left;
        pen->end = notes->area.x + notes->area.width;
    }
    notes->follows = true;
    pen_flow(pen, notes->area, left, style, text);
}

void notes_add_move(notes *notes, style style, const char *verb, point from, point to)
{
    bool has_way = !point_equal(from, to);
    notes_add(
        notes, style,
        has_way ? phrase_of("%s %s", verb, phrase_bearing(&notes->ui->canvas, from, to, false).text)
                      .text
                : verb);
}

const char *notes_name(const notes *notes, const actor *actor)
{
    const char *name = guise_name(notes->ui->game, actor);
    return notes->is_full || text_columns(name) <= BRIEF_NAME ? name : phrase_last_word(name);
}

phrase notes_called(const notes *notes, dc_actor who)
{
    const game *game = notes->ui->game;
    const actor *other = game_actor(game, who);
    if (!other || actor_is_player(game, other))
        return phrase_of(other ? "you" : "a newcomer");
    if (other == notes->actor)
        return phrase_of("self");
    if (!frame_is_close(notes->ui) ||
        (guise_side(game, other) != SIDE_HOSTILE && guise_is_named(game, other)))
        return phrase_of("%s", notes_name(notes, other));
    phrase tag = sprite_text(figure_tag(notes->ui, other, notes->outlook));
    return phrase_of("%s", tag.text + (*tag.text == ' '));
}
