libgame_a_SOURCES += \
	src/campaign/campaign.h \
	src/campaign/check.c \
	src/campaign/dealings.c \
	src/campaign/ending.c \
	src/campaign/game.c \
	src/campaign/game.h \
	src/campaign/game_schema.c \
	src/campaign/levels.c \
	src/campaign/mapgen/carve.c \
	src/campaign/mapgen/draft.h \
	src/campaign/mapgen/flood.c \
	src/campaign/mapgen/generate.c \
	src/campaign/mapgen/marks.c \
	src/campaign/objective.c \
	src/campaign/people.c \
	src/campaign/progress.h \
	src/campaign/progress_schema.c \
	src/campaign/run.c \
	src/campaign/run.h \
	src/campaign/sites.c \
	src/campaign/start.h \
	src/campaign/tide.c \
	src/campaign/travel.c
