/* A save that is accepted can be played on. */
#include "store/save.h"

#include "fuzz.h"
#include "ui/journal.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    problem problem;
    journal journal = {0};
    const save_extra extras[] = {{"journal", &journal_schema, &journal}, {0}};
    game *game =
        save_decode("save", (const char *)bytes, size, fuzz_data()->content, extras, &problem);
    if (game)
        fuzz_play_game(game);
    else
        fuzz_check_problem(&problem);
    game_free(game);
    schema_release(&journal_schema, &journal);
    return 0;
}
