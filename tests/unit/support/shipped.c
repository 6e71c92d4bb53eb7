/* Loads the data directory of the source tree, once in each test. */
#include "support/shipped.h"

#include "support/unit.h"

shelf *shipped_shelf(void)
{
    static shelf shelf;
    if (!shelf.request.directory)
        shelf.request.directory = unit_source_path("data");
    return &shelf;
}

const game_data *shipped_campaign(const char *id)
{
    problem problem;
    const game_data *data = shelf_get(shipped_shelf(), id, NULL, &problem);
    if (!data)
        ck_abort_msg("%s", problem.text);
    return data;
}

const game_data *shipped_data(void)
{
    static const game_data *classic;
    if (!classic)
        classic = shipped_campaign(CLASSIC);
    return classic;
}
