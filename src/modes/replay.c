/* The replay viewer, and its captions. */
#include "modes/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "play/ui.h"
#include "script/runner.h"
#include "script/statements.h"
#include "sim/actor.h"
#include "ui/phrase.h"
#include "view/effects.h"

/* ---- Captions -------------------------------------------------------------------------------- */
/* A command as a sentence: its verb, what it names, and whoever stands where it is aimed. */

/* `before` leads in whoever it is aimed at. A verb with no row goes by its own name. */
static const struct {
    const char *words, *before;
} forms[VERB_COUNT] = {
    [VERB_MOVE] = {"step", ""},
    [VERB_ATTACK] = {"strike", ""},
    [VERB_THROW] = {"throw", " at"},
    [VERB_FIRE] = {"fire", " at"},
    [VERB_CAST] = {"cast", " at"},
    [VERB_USE] = {"use", " on"},
    [VERB_EQUIP] = {"put on or take off", ""},
    [VERB_REVIVE] = {"kneel", " by"},
    [VERB_ORDER] = {"order the squad to", ""},
    [VERB_TALK] = {"talk", " to"},
    [VERB_BUY] = {"buy", " from"},
    [VERB_OFFER] = {"offer", " to"},
    [VERB_PERK] = {"take the perk", ""},
    [VERB_RETREAT] = {"are dragged back", ""},
    [VERB_LEAVE] = {"move on", ""},
    [VERB_CHOOSE] = {"take a reward", ""},
    [VERB_DETOUR] = {"try the side room", ""},
    [VERB_ABANDON] = {"abandon the run", ""},
};

static phrase object_of(const game *game, command command)
{
    unsigned takes = command.what == NO_REFERENCE ? 0 : verb_forms[command.verb].takes;
    if (takes & TAKES_DIRECTION)
        return phrase_of(" %s", direction_words[command.what]);
    if (takes & TAKES_ITEM)
        return phrase_of(" %s%s", command.verb == VERB_CAST ? "" : "the ",
                         game_item(game, command.what)->name);
    if (takes & TAKES_ORDER)
        return phrase_of(" %s", phrase_spaced(order_names[command.what]).text);
    if (takes & TAKES_PERK)
        return phrase_of(" %s", game->content->perks.items[command.what].name);
    if (takes & TAKES_DISTRICT)
        return phrase_of(" for %s", game->content->districts.items[command.what].name);
    return (phrase){""};
}

/* Of a command that is about to be given: "You throw the frag grenade at the drowned". */
static phrase caption_of(const game *game, command command)
{
    const actor *player = game_player(game);
    bool steps = command.verb == VERB_MOVE;
    const actor *other =
        game_actor_at(game, steps ? point_step(player->at, command.what) : command.at);
    const char *before = forms[command.verb].before;
    if (other && !player_knows(game, other))
        other = NULL;
    if (steps && other)
        return phrase_of("You %s %s",
                         guise_side(game, other) == SIDE_HOSTILE ? "strike" : "change places with",
                         phrase_name(game, other).text);
    phrase whom = {""};
    if (other && command.verb != VERB_ORDER)
        whom = phrase_of("%s %s", before ? before : "",
                         other == player ? "yourself" : phrase_name(game, other).text);
    return phrase_of("You %s%s%s",
                     before ? forms[command.verb].words : verb_forms[command.verb].name,
                     object_of(game, command).text, whom.text);
}

/* ---- The viewer ------------------------------------------------------------------------------ */
/* The replay viewer. It steps a script runner through one scenario, on a timer or by key, and
 * shows the runner's game on the playing screen, where only the keys that look at things work. */

enum {
    USUAL_SPEED = 2,
    RULE_WIDTH = 78, /* columns that a rule's caption has on the smallest screen */
    FACT_ROWS = 3,   /* for the statements of one step of a rule */
    FACT_BYTES = 512,
    JUMP = 50,     /* steps */
    NARRATED = 40, /* statements: how much of the log a jump brings with it */
};

static const struct {
    const char *name;
    int pause; /* ms between steps */
} speeds[] = {{"1/4", 1600}, {"1/2", 800}, {"1", 400}, {"2", 200}, {"4", 100}, {"16", 25}};

/* What a key can jump to. */
typedef enum moment { THROW, TEAM_KILL, DISTRICT, MOMENT_COUNT } moment;

static const struct {
    const char *key, *name;
} moments[MOMENT_COUNT] = {{"t", "throw"}, {"k", "team kill"}, {"d", "district"}};

typedef struct viewer viewer;

typedef struct controls {
    guide guide;
    viewer *viewer;
} controls;

struct viewer {
    activity activity;
    controls controls;
    session *session;
    ui *ui;
    script script;
    runner *runner;
    request_type on_leaving;
    bool shows_rules;
    phrase rule_name;

    /* Places in the script. A step is one statement and the expectations that follow it. */
    int32_t start, end; /* of the scenario */
    int32_t opening;    /* the first statement after its set-up */
    int32_t next;

    int32_t narrate_from;
    phrase caption;  /* of the last step */
    unsigned passed; /* a bit for each kind of moment, since a jump began */
    problem failure; /* of the last step; empty if it went well */
    verdict verdict; /* of that failure */
    bool has_parted; /* it is a recording that no longer agrees, and ends at that step */
    bool playing;
    int speed;
    int waited; /* ms since the last step */
};

static const statement *statement_at(const viewer *self, int32_t index)
{
    return &self->script.statements.items[index];
}

static void show_game(void *context, game *game, bool fresh)
{
    viewer *self = context;
    session_dress(self->session, game->content, &self->failure);
    if (!fresh) {
        ui_replace_game(self->ui, game);
        return;
    }
    ui_attach(self->ui, game, NULL);
    ui_set_guide(self->ui, &self->controls.guide);
}

static moment moment_of(const game *game, const game_event *event)
{
    if (event->type == EVENT_USED && event->source == game_player(game)->handle &&
        game_item(game, event->item)->class == CLASS_GRENADE)
        return THROW;
    if (event->type == EVENT_RULE && (event->rule.flags & DC_EVENT_TEAM_KILL) &&
        game_actor(game, event->target) &&
        actor_team(game, game_actor(game, event->target)) != SIDE_HOSTILE)
        return TEAM_KILL;
    return event->type == EVENT_DISTRICT ? DISTRICT : MOMENT_COUNT;
}

static void show_events(void *context, const game *game)
{
    viewer *self = context;
    LIST_EACH (const game_event, each, game->events)
        self->passed |= 1U << moment_of(game, each);
    if (self->next >= self->narrate_from)
        ui_observe(self->ui, 0);
}

/* Only a statement that no player could give is shown as it is written. */
static void write_caption(viewer *self)
{
    const statement *next = statement_at(self, self->next);
    command command;
    if (statement_is_expectation(next))
        return;
    if (self->shows_rules)
        self->caption =
            phrase_of("rules%s, line %d", strrchr(self->script.name, '/'), (int)next->line);
    else if (self->next < self->opening)
        self->caption = phrase_capitalised(statement_title(statement_at(self, self->start)));
    else if (runner_read_command(self->runner, next->text, &command))
        self->caption = caption_of(runner_game(self->runner), command);
    else
        self->caption = phrase_of("line %d: %s", (int)next->line, next->text);
}

static int32_t step_after(const viewer *self, int32_t index, int steps)
{
    for (; steps > 0 && index < self->end; steps--)
        do
            index++;
        while (index < self->end && statement_is_expectation(statement_at(self, index)));
    return index;
}

static int32_t step_before(const viewer *self, int32_t index, int steps)
{
    for (; steps > 0 && index > self->opening; steps--)
        do
            index--;
        while (index > self->opening && statement_is_expectation(statement_at(self, index)));
    return index;
}

/* What a recording holds after a disagreement was played in another game. */
static void stop_here(viewer *self)
{
    self->has_parted = true;
    self->end = self->next + 1;
    self->opening = smaller(self->opening, self->end);
    ui_say(self->ui, TONE_DANGER, "The recording stops agreeing at turn %d, on its line %d: %s",
           runner_game(self->runner)->turns, self->failure.line,
           self->failure.text + self->failure.cause);
    const filename cast = cast_path_of(self->script.name);
    if (file_exists(cast.text))
        ui_say(self->ui, TONE_WARNING, "The run as it was played is in %s, for 'asciinema play'.",
               cast.text);
}

/* A game cannot be run backwards, so going back plays the scenario again from its start. */
static void play_to(viewer *self, int32_t place, int32_t narrate_from)
{
    if (place < self->next)
        self->next = self->start;
    self->narrate_from = narrate_from;
    self->failure.text[0] = '\0';
    self->verdict = VERDICT_BAD; /* of a skin that will not load */
    self->waited = 0;
    const volatile sig_atomic_t *must_end = self->session->must_end;
    for (problem problem; self->next < smaller(place, self->end) && !(must_end && *must_end);
         self->next++) {
        if (self->next >= narrate_from)
            write_caption(self);
        verdict verdict = runner_step(self->runner, &self->script, self->next, &problem);
        if (verdict == VERDICT_FINE || self->failure.text[0])
            continue;
        self->verdict = verdict;
        self->failure = problem;
        if (runner_is_recording(self->runner) ||
            statement_begins(statement_at(self, self->next), "load"))
            stop_here(self);
    }
    if (self->failure.text[0] || self->next == self->end)
        self->playing = false;
}

static void go_to(viewer *self, int32_t place)
{
    play_to(self, place, place - NARRATED);
}

/* It looks ahead in silence, and then plays again up to what it found, or to where it was. */
static void jump_to(viewer *self, moment wanted)
{
    int32_t from = self->next;
    bool found = false;
    self->playing = false;
    self->passed = 0;
    for (int32_t before = -1; !found && self->next > before;) {
        before = self->next;
        play_to(self, step_after(self, self->next, 1), INT32_MAX);
        found = self->passed & 1U << wanted;
    }
    int32_t place = found ? self->next : from;
    self->next = self->start;
    go_to(self, place);
    if (!found)
        self->caption = phrase_of("There is no %s after this.", moments[wanted].name);
}

static const char *rule_caption(const viewer *self)
{
    const char *title = statement_title(statement_at(self, self->start));
    title += strcspn(title, ":");
    return title + strspn(title, ": ");
}

static void make_room_for_rule(viewer *self)
{
    const char *title = statement_title(statement_at(self, self->start));
    self->rule_name = phrase_of("%.*s", (int)strcspn(title, ":"), title);
    self->controls.guide.title = self->rule_name.text;
    self->controls.guide.rows += FACT_ROWS + pen_paragraph(NULL, (rect){.width = RULE_WIDTH}, 0,
                                                           PLAIN(COLOUR_TEXT), rule_caption(self));
}

static void open_scenario(viewer *self, int32_t start)
{
    self->start = self->next = start;
    self->end = script_scenario_end(&self->script, start);
    self->opening = start + 1;
    while (self->opening < self->end && statement_is_set_up(statement_at(self, self->opening)))
        self->opening++;
    self->playing = true;
    self->has_parted = false;
    go_to(self, self->opening);
    self->controls.guide.rows = *runner_caveat(self->runner) ? 3 : 1;
    if (self->shows_rules)
        make_room_for_rule(self);
}

static void open_neighbour(viewer *self, int direction)
{
    int32_t index = self->start + direction;
    for (; index >= 0 && index < self->script.statements.count; index += direction) {
        if (statement_title(statement_at(self, index))) {
            open_scenario(self, index);
            return;
        }
    }
}

static void move_by(viewer *self, int steps)
{
    self->playing = false;
    go_to(self,
          steps > 0 ? step_after(self, self->next, steps) : step_before(self, self->next, -steps));
}

static bool take_own_key(viewer *self, int32_t key)
{
    for (moment each = 0; each < MOMENT_COUNT; each++)
        if (key == moments[each].key[0]) {
            jump_to(self, each);
            return true;
        }
    if (key == ' ')
        self->playing = !self->playing && self->next < self->end;
    else if (key == '+' || key == '=' || key == '-')
        self->speed = clamp(self->speed + (key == '-' ? -1 : 1), 0, COUNT_OF(speeds) - 1);
    else if (key == '[' || key == ']')
        open_neighbour(self, key == '[' ? -1 : 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        move_by(self, key == PRESS_PAGE_UP ? -JUMP : JUMP);
    else if (key == PRESS_HOME || key == PRESS_END)
        move_by(self, key == PRESS_HOME ? -self->end : self->end);
    else if (key == 'q')
        ui_request(self->ui, (request){.type = self->on_leaving});
    else
        return false;
    return true;
}

static bool only_looks(action action)
{
    return action == ACTION_LOOK || action == ACTION_WHY || action == ACTION_POLICY ||
           action == ACTION_MESSAGES || action == ACTION_HELP;
}

static bool take_input(guide *guide, ui *ui, input input)
{
    viewer *self = ((controls *)guide)->viewer;
    action action = ui_action(ui, input);
    if (take_own_key(self, input.key))
        return true;
    if (only_looks(action)) {
        self->playing = false;
        return false;
    }
    if (action == (enum action)EAST || action == ACTION_WAIT)
        move_by(self, 1);
    else if (action == (enum action)WEST)
        move_by(self, -1);
    else if (action == ACTION_CANCEL)
        ui_request(ui, (request){.type = self->on_leaving});
    return true;
}

/* Adds each line of a text, without its indent: the first after `lead`, the others after a blank.
 */
static void run_on(char facts[FACT_BYTES], const char *lead, const char *lines)
{
    while (*(lines += strspn(lines, BLANKS "\n"))) {
        size_t length = strcspn(lines, "\n");
        text_append(facts, FACT_BYTES, "%s%.*s", lead, (int)length, lines);
        lines += length;
        lead = " ";
    }
}

/* The set-up, or else the last step and what is expected of it, in the script's own words. */
static void draw_facts(const viewer *self, ui *ui, rect area)
{
    bool sets_up = self->next == self->opening;
    int32_t first = sets_up ? self->start + 1 : step_before(self, self->next, 1);
    char facts[FACT_BYTES] = "";
    for (int32_t i = first; i < self->next; i++) {
        const statement *each = statement_at(self, i);
        run_on(facts, i == first ? "" : "; ", each->text);
        run_on(facts, " ", each->body ? each->body : "");
    }
    pen_paragraph(&ui->canvas, area, 0, PLAIN(COLOUR_TEXT), facts);
}

/* Returns the row that is left between the caption and the facts. */
static rect draw_rule(const viewer *self, ui *ui, rect area)
{
    int rows = area.height - FACT_ROWS - 1;
    pen_paragraph(&ui->canvas, (rect){area.x, area.y, area.width, rows}, 0,
                  STYLE(COLOUR_TITLE, BOLD), rule_caption(self));
    draw_facts(self, ui, (rect){area.x, area.y + rows + 1, area.width, FACT_ROWS});
    return (rect){area.x, area.y + rows, area.width, 1};
}

static void draw_status(guide *guide, ui *ui, rect area)
{
    const viewer *self = ((controls *)guide)->viewer;
    pen pen = pen_in(&ui->canvas, self->shows_rules ? draw_rule(self, ui, area) : area, 0);
    char caveat[256];
    const char *state = self->playing            ? "PLAYING"
                        : self->next < self->end ? "PAUSED"
                        : self->has_parted       ? "STOPPED"
                                                 : "THE END";
    if (*runner_caveat(self->runner))
        pen_paragraph(&ui->canvas, (rect){area.x, area.y + 1, area.width, area.height - 1}, 0,
                      PLAIN(COLOUR_WARNING),
                      text_format(caveat, sizeof caveat,
                                  "What is shown may differ from what was played: %s.",
                                  runner_caveat(self->runner)));
    pen_format(&pen, STYLE(COLOUR_TITLE, REVERSE), " %s x%s ", state, speeds[self->speed].name);
    pen_put(&pen, PLAIN(COLOUR_TEXT), ' ');
    pen_bar(&pen, 10, COLOUR_TITLE, self->next - self->opening, self->end - self->opening);
    if (self->failure.text[0])
        pen_format(&pen, STYLE(COLOUR_DANGER, BOLD), " line %d: %s", self->failure.line,
                   self->failure.text + self->failure.cause);
    else
        pen_format(&pen, PLAIN(COLOUR_TEXT), " %s", self->caption.text);
}

static bool write_hints(guide *guide, ui *ui, pen *pen)
{
    const viewer *self = ((controls *)guide)->viewer;
    bool alone = self->start == 0 && self->end == self->script.statements.count;
    (void)ui;
    if (self->on_leaving == REQUEST_NONE)
        return true;
    pen_hint(pen, "Space", self->playing ? "pause" : "play");
    pen_hint(pen, "arrows", "step");
    if (alone)
        for (moment each = 0; each < MOMENT_COUNT; each++)
            pen_hint(pen, moments[each].key, moments[each].name);
    pen_hint(pen, "+ -", "speed");
    if (!alone)
        pen_hint(pen, "[ ]", self->shows_rules ? "rule" : "scenario");
    pen_hint(pen, "q", "leave");
    return true;
}

static bool next_command(guide *guide, command *next)
{
    const viewer *self = ((controls *)guide)->viewer;
    command read;
    if (self->next >= self->end ||
        !runner_read_command(self->runner, statement_at(self, self->next)->text, &read))
        return false;
    *next = read;
    return true;
}

static int next_tick(activity *activity)
{
    const viewer *self = (viewer *)activity;
    int left = speeds[self->speed].pause - self->waited;
    return self->playing ? larger(left, 0) : NO_TICK;
}

static void tick(activity *activity, int elapsed)
{
    viewer *self = (viewer *)activity;
    if (!self->playing || (self->speed <= USUAL_SPEED && effects_are_playing(self->ui->timeline)))
        return;
    self->waited += elapsed;
    if (next_tick(activity) == 0)
        go_to(self, step_after(self, self->next, 1));
}

static void release(activity *activity)
{
    viewer *self = (viewer *)activity;
    runner_free(self->runner);
    script_free(&self->script);
    free(self);
}

static viewer *begin(session *session, const char *path, request_type on_leaving, problem *problem)
{
    script script;
    if (!script_read(path, &script, problem))
        return NULL;
    if (script.statements.count == 0) {
        script_free(&script);
        problem_at(problem, (origin){path, 0}, "there is no scenario to show");
        return NULL;
    }
    viewer *self = allocate(sizeof *self);
    *self = (viewer){
        .activity = {.next_tick = next_tick, .tick = tick, .release = release},
        .controls = {{.rows = 1,
                      .only_shows = true,
                      .draw = draw_status,
                      .input = take_input,
                      .next_command = next_command,
                      .hints = write_hints},
                     self},
        .session = session,
        .ui = session->ui,
        .script = script,
        .on_leaving = on_leaving,
        .speed = USUAL_SPEED,
    };
    ui_attach(session->ui, NULL, NULL);
    session_switch(session, &self->activity);
    runner_setup setup = session->setup;
    setup.context = self;
    setup.on_game = show_game;
    setup.on_events = show_events;
    self->runner = runner_new(&setup);
    return self;
}

bool viewer_open(session *session, const char *path, request_type on_leaving, problem *problem)
{
    viewer *self = begin(session, path, on_leaving, problem);
    if (self)
        open_scenario(self, 0);
    return self != NULL;
}

bool viewer_open_rule(session *session, const char *path, int32_t start, problem *problem)
{
    viewer *self = begin(session, path, REQUEST_QUIT, problem);
    if (!self)
        return false;
    self->shows_rules = self->controls.guide.tells_all = true;
    self->speed = 0;
    open_scenario(self, start);
    return true;
}

verdict viewer_verdict(const activity *activity, problem *problem)
{
    const viewer *self = (const viewer *)activity;
    const char *caveat = runner_caveat(self->runner);
    *problem = self->failure;
    if (self->failure.text[0] && *caveat)
        problem_append(problem, " (%s)", caveat);
    return self->failure.text[0] ? self->verdict : VERDICT_FINE;
}
