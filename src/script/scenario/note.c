/* Passes a statement's notes to the host, if it wants them. */
#include "script/scenario/note.h"

static void deliver(const script_note *note)
{
    const runner_setup *setup = note->line->scenario->setup;
    if (setup->on_note && note->line->verdict == VERDICT_FINE)
        setup->on_note(setup->context, note);
}

void note_send(const line *line, note_type type, const char *name, const fact *facts)
{
    deliver(&(script_note){type, name, facts, NULL, line});
}

void note_probe(const line *line, const char *name, const dc_hit *hit)
{
    const fact facts[] = {
        actor_fact("source", hit->cause.instigator),
        actor_fact("target", hit->target),
        text_fact("weapon", *hit->cause.source ? hit->cause.source : NULL),
        {0},
    };
    deliver(&(script_note){NOTE_STEP, name, facts, hit, line});
}

void note_any(const line *line, const char *field, bool wanted)
{
    NOTE(line, NOTE_CONDITION, wanted ? ">=" : "=", {field, .number = wanted});
}
