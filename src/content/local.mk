libgame_a_SOURCES += \
	src/content/campaign.h \
	src/content/campaign_schema.c \
	src/content/check.c \
	src/content/content.c \
	src/content/content.h \
	src/content/district.c \
	src/content/district.h \
	src/content/schema.c \
	src/content/tables.h \
	src/content/temper.h
