/* Draws the newest messages at the bottom, with older ones dimmed above. If one turn's messages
 * do not fit, the least important are left out and counted: the player is never asked to page
 * through them. Quiet messages are only for the history. */
#include "ui/view/log_view.h"

#include "base/bounds.h"
#include "ui/describe/phrase.h"

enum {
    ALWAYS_TOLD = 2,
    RANKS = 4,
    SHORTEST_START = 14 /* a wrapped message needs this many columns to start */
};

/* How important a message is. The lowest ranks are left out first. */
static int rank_of(const message *message)
{
    static const int ranks[] = {[TONE_QUIET] = 0,
                                [TONE_PLAIN] = 1,
                                [TONE_GOOD] = 1,
                                [TONE_SPEECH] = 1,
                                [TONE_WARNING] = ALWAYS_TOLD,
                                [TONE_NEWS] = ALWAYS_TOLD,
                                [TONE_DANGER] = ALWAYS_TOLD + 1,
                                [TONE_TEAM] = ALWAYS_TOLD + 1};
    return ranks[message->tone];
}

/* Some of the journal's messages, run together as one paragraph. */
typedef struct passage {
    const message *first, *end;
    const message *strict_before; /* those before it need a rank one higher */
    int rank;                     /* the least that is shown */
    bool fresh;
    key_label history; /* the key that shows what is left out */
} passage;

static bool is_shown(const passage *passage, const message *message)
{
    return message->tone != TONE_QUIET &&
           rank_of(message) >= passage->rank + (message < passage->strict_before);
}

/* A message that would be split starts a row of its own, if it can then be whole. */
static void flow_message(pen *pen, rect area, style style, const message *message, bool tidy)
{
    int columns = text_columns(message->text);
    if (pen->x > area.x)
        pen->x += 2;
    if (pen->x > area.x && pen->x + columns > pen->end &&
        (tidy || pen->x + SHORTEST_START > pen->end)) {
        pen->x = area.x;
        pen->y++;
    }
    pen_flow(pen, area, area.x, style, message->text);
    if (message->repeats > 1)
        pen_flow(pen, area, area.x, style, phrase_of(" x%d", message->repeats).text);
}

/* Returns its rows. Without a canvas it only counts them. */
static int flow_passage(canvas *canvas, rect area, int top, const passage *passage, bool tidy)
{
    pen pen = {canvas, area.x, top, area.x + area.width};
    int hidden = 0;
    for (const message *each = passage->first; each < passage->end; each++) {
        style style = passage->fresh ? tone_style(each->tone) : PLAIN(COLOUR_DIM);
        if (passage->fresh && canvas && canvas->palette.colours < 256)
            style.attributes |= BOLD; /* there is no dimmer grey for the old ones */
        if (is_shown(passage, each))
            flow_message(&pen, area, style, each, tidy);
        else
            hidden += each->tone != TONE_QUIET;
    }
    if (hidden > 0)
        pen_flow(&pen, area, area.x, PLAIN(COLOUR_DIM),
                 phrase_of("  (%s: %d more)", passage->history.text, hidden).text);
    return pen.y - top + (pen.x > area.x);
}

/* Leaves out messages, by rank and then oldest first, until the passage fits. */
static void thin_out(passage *passage, rect area)
{
    while (passage->rank < RANKS && flow_passage(NULL, area, 0, passage, false) > area.height) {
        if (passage->rank == RANKS - 1 && passage->strict_before + 1 >= passage->end)
            return;
        if (++passage->strict_before > passage->end) {
            passage->rank++;
            passage->strict_before = passage->first;
        }
    }
}

static passage fresh_passage(const ui *ui)
{
    const message_log *log = &ui->journal.log;
    const message *end = log->messages.items + log->messages.count;
    const message *first = end - smaller(log->fresh, log->messages.count);
    return (passage){first, end, first, 0, true, bindings_label(&ui->bindings, ACTION_MESSAGES)};
}

int log_view_rows(const ui *ui, int width)
{
    if (ui->journal.log.messages.count == 0)
        return 0;
    passage fresh = fresh_passage(ui);
    fresh.rank = ALWAYS_TOLD;
    return flow_passage(NULL, (rect){.width = width}, 0, &fresh, false);
}

void log_view_draw(ui *ui, rect area)
{
    const journal *journal = &ui->journal;
    if (journal->log.messages.count == 0)
        return;
    const message *oldest = journal->log.messages.items;
    passage fresh = fresh_passage(ui);
    const message *first = fresh.first;
    int top = area.y + area.height;
    if (first < fresh.end) {
        bool tidy = flow_passage(NULL, area, 0, &fresh, true) <= area.height;
        if (!tidy)
            thin_out(&fresh, area);
        int rows = flow_passage(NULL, area, 0, &fresh, tidy);
        top -= rows < area.height ? rows : area.height;
        flow_passage(&ui->canvas, area, top, &fresh, tidy);
    }
    while (top > area.y && first > oldest) {
        passage older = {first - 1, first, NULL, 0, false, {""}};
        while (older.first > oldest && older.first[-1].turn == older.first->turn)
            older.first--;
        first = older.strict_before = older.first;
        top -= flow_passage(NULL, area, 0, &older, true);
        flow_passage(&ui->canvas, area, top, &older, true);
    }
}
