/* Gives the player's commands: as a verb, which the game must accept (or, after `refused`, must
 * refuse), or as `keys` typed into the interface. */
#include "script/statements/commands.h"

#include "script/scenario/take_command.h"
#include "sim/turn/acts.h"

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

void commands_give(line *line, verb verb)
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

void commands_press_keys(line *line)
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
