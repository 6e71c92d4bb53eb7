libgame_a_SOURCES += \
	src/game/campaign/campaign.h \
	src/game/campaign/carve.c \
	src/game/campaign/check.c \
	src/game/campaign/content.h \
	src/game/campaign/content_schema.c \
	src/game/campaign/dealings.c \
	src/game/campaign/draft.h \
	src/game/campaign/ending.c \
	src/game/campaign/flood.c \
	src/game/campaign/generate.c \
	src/game/campaign/layout.c \
	src/game/campaign/levels.c \
	src/game/campaign/marks.c \
	src/game/campaign/objective.c \
	src/game/campaign/people.c \
	src/game/campaign/progress.h \
	src/game/campaign/progress_schema.c \
	src/game/campaign/run.c \
	src/game/campaign/run.h \
	src/game/campaign/sites.c \
	src/game/campaign/tide.c \
	src/game/campaign/travel.c
