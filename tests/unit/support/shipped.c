/* Loads the data directory of the source tree, once in each test. */
#include "support/shipped.h"

#include "support/unit.h"

const game_data *shipped_data(void)
{
    static game_data data;
    problem problem;
    if (!data.content &&
        !data_load(&(data_request){.directory = unit_source_path("data")}, &data, &problem))
        ck_abort_msg("%s", problem.text);
    return &data;
}
