libgame_a_SOURCES += \
	src/formats/file.c \
	src/formats/file.h \
	src/formats/json.c \
	src/formats/json.h \
	src/formats/words.c \
	src/formats/words.h \
	src/formats/yaml.c \
	src/formats/yaml.h \
	src/formats/yaml_edit.c \
	src/formats/yaml_reader.c \
	src/formats/yaml_reader.h
