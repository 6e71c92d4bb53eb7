#!/usr/bin/env bash
# Every key of a mod or a rules file takes effect or is refused, by `check` and by the game alike.
# shellcheck source=../tap.sh
source "$(dirname "$0")/../tap.sh"
cd "$scratch" || exit

# exits STATUS ARGUMENT...: leaves all that was printed in the file `said`.
exits() {
    local status=0
    "$DANGERCLOSE" "${@:2}" >said 2>&1 || status=$?
    cat said
    ((status == $1))
}

plays() { exits "$1" simulate --games 1 --max-turns 1 "${@:2}"; }

# verdict STATUS MESSAGE TEXT: the text is put on the second line of a mod.
verdict() {
    printf '\n%s\n' "$3" >mod.yaml
    exits "$1" check mod.yaml
    grep -F mod.yaml:2: said | grep -F -- "$2"
    plays "$1" --mod mod.yaml
    grep -F mod.yaml:2: said | grep -F -- "$2"
}
refused() { verdict 2 "$@"; }
warned() { verdict 0 "$@"; }

accepted() {
    echo "$1" >mod.yaml
    "$DANGERCLOSE" check mod.yaml 2>&1 >/dev/null | none
    plays 0 --mod mod.yaml
}

# Two campaigns of a fixture's own. In `ordered` the first district has standing orders.
cat >towns.yaml <<'END'
campaigns:
  plain: {name: Plain, main: yes}
  ordered:
    with:
      mode: strict
      modes: {strict: {like: full, description: Strict}}
      settings: {friend_hits_in_combat: 9}
      statuses: {slow: {duration: 77s}}
      items: {starshell: {like: frag}}
      districts: {quays: {orders: split}}
END
printf 'scenario start\ncampaign\nexpect run mode=%s\n' split >split.play
printf 'scenario start\ncampaign\nexpect run mode=%s\n' full >full.play
in_ordered() { "$DANGERCLOSE" "$1" --mod towns.yaml --campaign ordered "${@:2}"; }

a_mods_mode_takes_effect() {
    echo 'mode: full' >mod.yaml
    "$DANGERCLOSE" run --campaign breakwater --mod mod.yaml full.play
    in_ordered run split.play
    echo 'campaigns: {ordered: {with: {mode: full}}}' >mod.yaml
    in_ordered run --mod mod.yaml full.play
    echo 'campaigns: {ordered: {with: {mode: full, districts: {quays: {orders: split}}}}}' >mod.yaml
    in_ordered run --mod mod.yaml split.play
}

rules_warn_beside_content() {
    printf '%s\n' 'statuses: {poisen: {like: poison, duration: 9 turns}}' \
        'modes: {siege: {ally: {splash: {damage: 0%, knockback: 100%}}}}' >mod.yaml
    "$DANGERCLOSE" check mod.yaml 2>alone
    echo 'items: {frag: {amount: 20}}' >>mod.yaml
    "$DANGERCLOSE" check mod.yaml 2>beside
    (($(wc -l <alone) == 4))
    diff alone beside
}

check_names_the_campaigns_that_a_mod_suits() {
    echo 'campaigns: {rich: {main: yes, with: {items: {starshell: {like: frag}}}}}' >rich.yaml
    echo 'items: {starshell: {amount: 1}}' >mod.yaml
    exits 2 check mod.yaml
    echo 'heroes: {diver: {name: Diver, creature: grenadier, pack: {starshell: 1}}}' >mod.yaml
    cp -r "$top/data" own
    chmod -R u+w own
    cp rich.yaml own/campaigns.yaml
    exits 0 check --data own mod.yaml
    grep 'suits only rich)' said
    plays 0 --data own --mod mod.yaml
    printf 'scenario it\ngive you starshell\nexpect you hp>0\n' >starshell.play
    exits 0 run --data own --mod mod.yaml starshell.play
    sed -i 's/main: yes, //' own/campaigns.yaml
    exits 2 check --data own mod.yaml
    grep 'suits only rich;' said
    exits 0 check --data own --campaign rich mod.yaml
}

a_mods_own_campaign_must_load() {
    echo 'campaigns: {mine: {with: {items: {frag: {shape: shot}}}}}' >mod.yaml
    exits 2 check mod.yaml
    grep 'in the campaign mine' said
}

files_that_are_not_read_are_named() {
    mkdir -p folder/1/2/3/4/5 folder/campaigns
    echo 'mode: full' | tee folder/campaigns/{named,stray}.yaml
    echo 'campaigns: {mine: {with: campaigns/named.yaml}}' >folder/list.yaml
    echo 'items: {frag: {amount: 20}}' | tee folder/items.yaml folder/more.yaml.txt folder/1/2/3/4/5/deep.yaml
    exits 0 check folder
    grep 'more.yaml.txt: warning' said
    grep '4/5: warning' said
    grep 'stray.yaml: warning' said
    (($(grep -c warning said) == 3))
}

unedited_rules_change_nothing() {
    local from to
    for from in plain ordered harbor; do
        "$DANGERCLOSE" rules --mod towns.yaml --campaign "$from" >mine.yaml
        for to in plain ordered harbor; do
            diff <("$DANGERCLOSE" rules --mod towns.yaml --campaign "$to") \
                <("$DANGERCLOSE" rules --mod towns.yaml --campaign "$to" --rules mine.yaml)
        done
        in_ordered run --rules mine.yaml split.play
    done
}

an_edit_changes_only_itself() {
    "$DANGERCLOSE" rules --mod towns.yaml --campaign plain | sed 's/^\(  revive_time:\).*/\1 123s/' >mine.yaml
    diff <(in_ordered rules | sed 's/^\(  revive_time:\) [^ ]*/\1 123s/') <(in_ordered rules --rules mine.yaml)
    in_ordered run --rules mine.yaml split.play
    sed -i 's/^mode: .*/mode: full/' mine.yaml
    in_ordered run --rules mine.yaml full.play
}

an_edited_mode_comes_whole_where_it_is_new() {
    in_ordered rules | sed 's/description: Strict/description: Stricter/' >mine.yaml
    "$DANGERCLOSE" rules --mod towns.yaml --rules mine.yaml | grep Stricter
}

a_chosen_mode_is_printed_as_chosen() {
    printf 'scenario start\ncampaign\nexpect run mode=strict\n' >strict.play
    in_ordered rules --mode strict >mine.yaml
    in_ordered run --rules mine.yaml strict.play
    sed -i 's/^keep_mode: yes/keep_mode: no/' mine.yaml
    in_ordered run --rules mine.yaml split.play
}

# What is printed, read as plain rules, gives the bytes that the same options export.
every_format_has_the_same_rules() {
    "$DANGERCLOSE" rules "$@" | grep -vE '^(changes_from|keep_mode):' >whole.yaml
    cmp <("$DANGERCLOSE" rules "$@" --format snapshot) <("$DANGERCLOSE" rules --rules whole.yaml --format snapshot)
}

a_name_in_the_working_directory_hides_no_sample() {
    mkdir here here/harbor-before here/stendhal
    cd here
    "$DANGERCLOSE" rules --rules stendhal >printed
    exits 0 check --campaign harbor "$top/data"
    printf 'scenario it\nrules stendhal\nexpect you hp>0\n' >it.play
    exits 0 run it.play
}

check 'a misspelt patch' refused "'firebomb'" 'items: {firebom: {range: 8}}'
check 'a misspelt patch of a name' refused "'firebomb'" 'items: {firebom: {name: torch}}'
check 'a patch of an item that is not there' refused "no 'molotov'" 'items: {molotov: {range: 8}}'
check 'a misspelt creature' refused "'drowned'" 'creatures: {drownd: {stats: {hp: 5}}}'
check 'a misspelt terrain' refused "'barrel'" 'terrain: {barel: {look: {colour: red}}}'
check 'a misspelt hero' refused "'grenadier'" 'heroes: {grenadeir: {about: Throws.}}'
check 'a misspelt district' refused "'quays'" 'districts: {quyas: {orders: full}}'
check 'a misspelt campaign' refused "'harbor'" 'campaigns: {harbour: {with: {mode: full}}}'
check 'a new row with a near name loads' accepted 'items: {frags: {name: frags, class: grenade, shape: lob}}'
check 'and so does one that is like another' accepted 'items: {frag2: {like: frag}}'
check 'and a nameless one that is used' accepted '{items: {ouch: {amount: 3}}, terrain: {floor: {on_enter: ouch}}}'
check 'a colour that is not there' refused "'purple'" 'items: {frag: {look: {colour: purpel}}}'
check 'a background' refused "'on_water'" 'terrain: {floor: {look: {background: on_watr}}}'
check 'an overlay' refused "'poison'" 'statuses: {burn: {overlay: poisn}}'
check 'a disguise' refused "'drowned'" 'statuses: {slow: {look: drownd}}'
check "a special's item" refused "'frag'" 'items: {oil: {statuses: {special: {key: farg}}}}'
check 'the rules of a first half' refused first_under 'campaign: {first_under: nowhere}'
check 'withholding without a first half' refused first_under 'campaign: {first_withholds: [names]}'
check 'a key that its shape makes idle' refused 'shape: chain' 'items: {frag: {jumps: 2}}'
check 'stats on what cannot be worn' refused 'class: gear' 'items: {frag: {worn: {hp: 2}}}'
check 'an amount of what is no dose' refused 'no dose' 'items: {frag: {statuses: {slow: {amount: 2}}}}'
check 'a reward for no favour' refused wants 'creatures: {drowned: {part: {reward: {frag: 1}}}}'
check "a route's grid on boards" refused "'columns' does nothing" 'districts: {quays: {columns: 5, boards: [{}]}}'
check 'a size beside a piece' refused "'width' does nothing" 'districts: {quays: {boards: [{pieces: gate, width: 7}]}}'
check 'campaigns inside a campaign' refused 'top of the mod' 'campaigns: {a: {main: yes, with: {campaigns: {b: {}}}}}'
check 'a mark that is taken' refused 'already the mark' 'overlays: {soaked: {mark: "!"}}'
check 'an overlay that nothing shows' warned 'no status shows' 'overlays: {poisen: {mark: "7"}}'
check 'a patch of an overlay' accepted 'overlays: {poison: {colour: red}}'
check 'ground that bursts for ever' refused 'for ever' 'terrain: {barrel: {broken: {becomes: barrel}}}'
check 'by way of other ground' refused 'for ever' \
    'terrain: {barrel: {broken: {becomes: keg}}, keg: {name: keg, broken: {becomes: barrel}}}'
check 'a zone that bursts for ever' refused 'for ever' \
    'zones: {fumes: {name: fumes, touched_by: {fire: {burst: firebomb, zone: fumes}}}}'
check 'a creature that bursts for ever' refused 'for ever' \
    '{items: {pop: {like: frag, summons: {imp: 2}}}, creatures: {imp: {name: imp, stats: {hp: 1}, on_death: pop}}}'
check 'a difficulty that comes after itself' refused 'leads back' 'difficulties: {recruit: {after: recruit}}'
check 'by way of another' refused 'leads back' \
    'difficulties: {recruit: {after: last_stand}, last_stand: {after: veteran}, veteran: {after: last_stand}}'
check 'a ladder with a foot loads' accepted 'difficulties: {last_stand: {after: veteran}, veteran: {after: recruit}}'
check 'a bare modifier is a percentage, and says so' warned '+5% of defense' \
    'statuses: {braced: {type: buff, duration: 5s, modifiers: {defense: +5}}}'
check "a layer's mode replaces the standing orders below it" a_mods_mode_takes_effect
check 'content does not silence the warnings about rules' rules_warn_beside_content
check 'check says which campaigns a mod suits' check_names_the_campaigns_that_a_mod_suits
check "a mod's own campaign must load" a_mods_own_campaign_must_load
check 'files in a mod that are not read are named' files_that_are_not_read_are_named
check 'rules may come through a pipe' exits 0 check - <<<'mode: full'
check 'and so may a mod' exits 0 check - <<<'items: {frag: {amount: 20}}'
check 'printed rules change nothing in any campaign' unedited_rules_change_nothing
check 'an edit of them changes only itself' an_edit_changes_only_itself
check 'an edited mode comes whole to a campaign that lacks it' an_edited_mode_comes_whole_where_it_is_new
check "a chosen mode stays chosen, though it is the campaign's own" a_chosen_mode_is_printed_as_chosen
check 'which only printed rules need to say' refused changes_from 'keep_mode: yes'
check 'the rules that are printed are those that are exported' every_format_has_the_same_rules
check 'and so they are under a mode' every_format_has_the_same_rules --mode full
check 'a folder in the working directory hides no sample' a_name_in_the_working_directory_hides_no_sample
finish
