/* Finds the statement that a line names, and gives the player's commands. */
#include "script/statements.h"

#include "play/ui.h"
#include "script/expect.h"
#include "script/line.h"
#include "turn/acts.h"

/* ---- Commands -------------------------------------------------------------------------------- */
/* Gives the player's commands: as a verb, which the game must accept (or, after `refused`, must
 * refuse), or as `keys` typed into the interface. */

static const char *const refusal_names[REFUSAL_COUNT + 1] = {
    [ACCEPTED] = "none",
    [REFUSED_OVER] = "over",
    [REFUSED_DOWNED] = "downed",
    [REFUSED_FORBIDDEN] = "forbidden",
    [REFUSED_HELD] = "held",
    [REFUSED_BLOCKED] = "blocked",
    [REFUSED_DEADLY] = "deadly",
    [REFUSED_NOT_CARRIED] = "not_carried",
    [REFUSED_WRONG_ITEM] = "wrong_item",
    [REFUSED_NO_MANA] = "no_mana",
    [REFUSED_NO_SLOT] = "no_slot",
    [REFUSED_NO_PLACE] = "no_place",
    [REFUSED_TOO_FAR] = "too_far",
    [REFUSED_NO_LINE] = "no_line",
    [REFUSED_NOBODY] = "nobody",
    [REFUSED_NOT_DOWNED] = "not_downed",
    [REFUSED_BUSY] = "busy",
    [REFUSED_UNWILLING] = "unwilling",
    [REFUSED_TOO_DEAR] = "too_dear",
    [REFUSED_NO_PERK] = "no_perk",
    [REFUSED_NO_RETREAT] = "no_retreat",
    [REFUSED_NOT_AT_EXIT] = "not_at_exit",
    [REFUSED_OBJECTIVE] = "objective",
    [REFUSED_NO_CAMPAIGN] = "no_campaign",
    [REFUSED_NO_WAY] = "no_way",
    [REFUSED_RECOVERING] = "recovering",
    [REFUSED_NO_REWARD] = "no_reward",
    [REFUSED_NO_USE] = "no_use",
    [REFUSED_SOLD_OUT] = "sold_out",
};

static void give_refused(line *line, command command)
{
    static const char *const keys[] = {"reason", NULL};
    uint32_t given = 0;
    int wanted =
        take_key(line, keys, &given) >= 0 ? take_choice(line, refusal_names, "reason") : -1;
    if (!line_is_whole(line))
        return;
    refusal found = command_play(line->game, command);
    if (found == ACCEPTED)
        line_fail(line, "expected a refusal, but the game accepted the command");
    else if (wanted >= 0 && wanted != (int)found)
        line_fail(line, "expected reason=%s, found %s", refusal_names[wanted],
                  refusal_names[found]);
}

static void report_refusal(line *line, command command, refusal refusal)
{
    const game *game = line->game;
    int32_t status = refusal == REFUSED_FORBIDDEN
                         ? check_forbidding_status(game, game_player(game), command)
                         : DC_NONE;
    line_fail(line, "the game refused '%s' at turn %d (%s%s%s): %s", line->statement->text,
              game->turns, refusal_names[refusal], status == DC_NONE ? "" : " by ",
              dc_name(game->world, DC_NAMES_STATUS, status), refusal_text(refusal));
}

static void give(line *line, command command, int32_t times)
{
    for (int32_t i = 0; i < times && line->verdict == VERDICT_FINE; i++) {
        refusal refusal = command_play(line->game, command);
        if (refusal == REFUSED_OVER && i > 0)
            return;
        if (refusal != ACCEPTED)
            report_refusal(line, command, refusal);
        line_flush_events(line);
    }
}

static void commands_give(line *line, verb verb)
{
    command command = take_command(line, verb);
    int32_t times = 1;
    if (verb == VERB_WAIT && line_has_operand(line)) {
        times = take_number(line, "count of turns", 0, WAIT_LIMIT);
        (void)(take_if(line, "turns") || take_if(line, "turn"));
    }
    if (line->must_be_refused)
        give_refused(line, command);
    else if (line_is_whole(line))
        give(line, command, times);
}

static void commands_press_keys(line *line)
{
    ui *ui = line->scenario->ui;
    const char *keys = take_word(line, "text of the keys");
    const char *unread = keys;
    input pressed;
    while (input_read(&unread, &pressed))
        continue;
    if (*unread)
        line_reject(line, "'%.30s' names no key; write <Enter>, <Esc>, <Tab>, or <Less> for '<'",
                    unread);
    if (!ui)
        line_reject(line, "write 'keys' without quotes");
    if (!line_is_whole(line))
        return;
    acts_choose(line->game);
    while (input_read(&keys, &pressed)) {
        ui_draw(ui); /* a click means what the frame under it shows */
        ui_input(ui, pressed);
        ui_take_request(ui);
    }
    event_clear_all(line->game);
}

/* ---- Dispatch -------------------------------------------------------------------------------- */
/* Finds the statement that a line's first word names: in the tables of this folder, or else
 * among the game's verbs. To add a statement, write its function and add a row to its file's
 * table. */

static void do_refused(line *line)
{
    line->must_be_refused = true;
    statements_dispatch(line);
}

static const statement_form general_statements[] = {
    {"scenario", NULL, SETS_UP}, /* the runner handles it, since a title is not split into words */
    {"refused", do_refused, ACTS},      {"keys", commands_press_keys, ACTS},
    {"expect", expect_statement, ACTS}, {0},
};

const statement_form *const statements_tables[] = {general_statements,
                                                   setup_statements,
                                                   ground_statements,
                                                   actors_statements,
                                                   hits_statements,
                                                   probes_statements,
                                                   NULL};

#define EACH_FORM(form)                                                                            \
    for (const statement_form *const *forms = statements_tables; *forms; forms++)                  \
        for (const statement_form *form = *forms; form->name; form++)

bool statement_is_set_up(const statement *statement)
{
    EACH_FORM(form)
    {
        if (statement_begins(statement, form->name))
            return form->class == SETS_UP;
    }
    return false;
}

static void reject_keyword(line *line)
{
    nearest search = {.typed = take_word(line, "statement")};
    EACH_FORM(form)
    {
        nearest_offer(&search, form->name);
    }
    for (int i = 0; i < VERB_COUNT; i++)
        nearest_offer(&search, verb_forms[i].name);
    line_reject_unknown(line, "statement", &search);
}

void statements_dispatch(line *line)
{
    EACH_FORM(form)
    {
        if (!form->run || !take_if(line, form->name))
            continue;
        if (line->must_be_refused && form->class != MAY_BE_REFUSED)
            line_reject(line, "'%s' is no command, so it cannot be refused", form->name);
        else
            form->run(line);
        return;
    }
    for (int i = 0; i < VERB_COUNT; i++) {
        if (take_if(line, verb_forms[i].name)) {
            commands_give(line, (verb)i);
            return;
        }
    }
    reject_keyword(line);
}
