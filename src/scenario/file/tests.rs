use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    ai::Bot,
    mission::{Class, Label, MissionType, Trait, Verdict},
    sim::missions::play,
};

/// Returns the example in the manual.
fn example() -> &'static str {
    let manual = include_str!("../../../docs/mission-files.md");
    manual.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap()
}

fn load(text: &str) -> Result<Setup, LineError> {
    read(text.as_bytes(), Overrides::default(), 7)
}

#[test]
fn the_example_in_the_manual_means_what_it_says() {
    let setup = load(example()).unwrap();
    let unit = &setup.units[0];
    assert_eq!((setup.brief.kind, setup.units.len()), (MissionType::Retrieval, 3));
    assert_eq!(
        (unit.class, unit.health.to_string(), &unit.traits[..]),
        (Class::SOLDIER, "10/20".into(), &[Trait::Agile][..])
    );
}

#[test]
fn files_as_people_save_them_load_the_same_as_clean_ones() {
    let clean = example();
    let utf16: Vec<u8> =
        [0xff, 0xfe].into_iter().chain(clean.encode_utf16().flat_map(u16::to_le_bytes)).collect();
    assert_eq!(read(&utf16, Overrides::default(), 7), load(clean));
    for messy in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(" = ", "\u{202f}=\u{3000}").replace('\n', "\u{a0}\n\u{a0}"),
        clean
            .replace("retrieval", "RETRIEVAL")
            .replace("soldier", "Soldier")
            .replace("class =", "Class ="),
        clean.replace('\n', "  \n\t "),
        clean.replace("'''", "\n\n'''\n\n").replace("map = \n\n", "map = "),
    ] {
        assert_eq!(load(&messy), load(clean), "{messy}");
    }
}

#[test]
fn the_example_of_triggers_in_the_manual_can_be_won() {
    let manual = include_str!("../../../docs/mission-files.md");
    let example =
        manual.split("```toml\n").nth(2).and_then(|rest| rest.split("```").next()).unwrap();
    let setup = load(example).unwrap();
    assert_eq!(setup.script.triggers().count(), 3);
    assert_eq!(play(setup, Bot::Tactical).verdict, Some(Verdict::Won));
}

#[test]
fn the_example_of_a_lesson_in_the_manual_is_lost_if_its_step_is_skipped() {
    let manual = include_str!("../../../docs/mission-files.md");
    let example =
        manual.split("```toml\n").nth(3).and_then(|rest| rest.split("```").next()).unwrap();
    let verdict_after = |orders| {
        let mut game = crate::testing::Trial::of(load(example).unwrap());
        game.run(orders);
        game.strike_down("a");
        game.attempt("end").ok();
        game.view().progress.verdict
    };
    assert_eq!(verdict_after("crouch 1"), Some(Verdict::Won));
    assert_eq!(verdict_after("step 1 e"), Some(Verdict::Lost(crate::mission::Defeat::StepMissed)));
}

#[test]
fn a_bad_trigger_gives_its_line_and_the_cause() {
    let start =
        "type = 'retrieval'\nmap = '''\n######\n>1.$a#\n######\n'''\n[[triggers]]\nname = 'one'\n";
    for (fields, line, cause) in [
        ("sya = 'Hello'", 9, "unknown field `sya`"),
        ("say = 'Hi'\npoint = [2, 1]", 10, "`point` needs an `instruction`"),
        ("say = 'Hi'\nwhen = { did = 'dance' }", 10, "\"dance\" is not one of"),
        ("required = true\ninstruction = 'Wait.'", 10, "an instruction with no `when`"),
        ("when = { turn = 0 }", 9, "0 is not from 1 to 999"),
        ("when = { tea = true }", 9, "unknown field `tea`"),
        ("when = { falls = 'q' }", 9, "there is no unit \"q\""),
        ("when = { reach = [[9, 9]] }", 9, "square 9 9 is off the map"),
        ("when = { by = 'a' }", 9, "`by` needs the squares"),
        ("when = { health = 3 }", 9, "`health` needs the unit"),
        ("when = { turns = 3 }", 9, "use `wait`"),
        ("say = 'Hi'\nafter = 'two'", 10, "no trigger is named \"two\""),
        ("unless = ['two']", 9, "no trigger is named"),
        ("after = 'two'\n[[triggers]]\nname = 'two'\nafter = 'one'", 9, "comes after itself"),
        ("[[triggers]]\nname = 'One'", 10, "two triggers are named"),
        ("[[triggers]]\nwhen = { alarm = true }", 9, "does nothing"),
        ("when = { alarm = false }", 9, "waits for nothing"),
        ("when = { out = 2 }", 9, "that many enemies"),
        ("objective = ' '", 9, "no words"),
        ("open = [[5, 0]]", 9, "nothing but wall around it"),
        ("[[triggers]]\nafter = 'one'\nunless = ['one']", 10, "also calls it off"),
        ("countdown = 'Soon'", 9, "needs a `turn` or a `wait`"),
        ("seal = [[2, 1]]", 9, "no wall, door or exit"),
        ("ground = [{ at = [0, 0], to = 'floor' }]", 9, "in the border"),
        ("ground = [{ at = [2, 1], to = 'lava' }]", 9, "\"lava\" is not one of"),
        ("burn = [[0, 0]]", 9, "not in any room"),
        ("hack = ['a']", 9, "unit a is no sentry gun"),
        ("protect = ['1']", 9, "unit 1 is no enemy"),
        ("required = true\nwhen = { done = true }", 10, "cannot wait for `done`"),
        ("wave = ['1']", 9, "unit 1 is no enemy"),
        ("send = { a = [0, 0] }", 9, "nobody can stand on 0 0"),
        (&"[[triggers]]\nsay = 'x'\n".repeat(100), 207, "100 triggers at most"),
    ] {
        let fault = load(&format!("{start}{fields}")).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{cause}: {fault}");
    }
}

#[test]
fn a_sealed_exit_must_have_a_trigger_that_opens_it() {
    let sealed = "type = 'retrieval'\nmap = '''\n######\nY1.$a#\n######\n'''\n";
    assert!(load(sealed).unwrap_err().cause.contains("a trigger that opens one"));
    assert!(load(&format!("{sealed}[[triggers]]\nopen = [[0, 1]]")).is_ok());
}

#[test]
fn an_error_gives_the_line_and_the_cause() {
    let good =
        "type = 'retrieval'\nmap = '''\n######\n>1.$a#\n######\n'''\n[units.1]\nmorale = 3\n";
    for (from, to, line, cause) in [
        ("morale", "moral", 8, "unknown field `moral`"),
        ("= 3", "= 13", 8, "13 is not from 0 to 12"),
        ("morale = 3", "class = 'wizard'", 8, "\"wizard\" is not one of"),
        ("morale = 3", "items = ['axe']", 8, "\"axe\" is not one of"),
        ("morale = 3", "max_health = 5\nhealth = 6", 9, "above max_health"),
        ("'retrieval'", "“retrieval”", 1, "type: these quotes are curly"),
        ("type", "```toml\ntype", 1, "remove it"),
        ("units.1", "units.7", 7, "no unit \"7\""),
        ("retrieval", "picnic", 1, "\"picnic\" is not one of"),
        ("type", "format = 2\ntype", 1, "format 2"),
        ("$a#", "$a", 4, "differ in width"),
        ("$a#", "$a.", 4, "border is open at 5 1"),
        (".$", "?$", 4, "'?' at 2 1 is not in the legend"),
        (".$", "1$", 4, "twice"),
        (".$", "#$", 4, "data card at 3 1 cannot be reached"),
        (".$", "..", 1, "needs a data card"),
        (">", "#", 1, "needs an exit"),
        (
            "type = 'retrieval'\nmap = '''\n######\n>",
            "twist = 'far_exit'\ntype = 'annihilation'\nmap = '''\n######\n#",
            1,
            "an exit (>) to move",
        ),
        (">1.$a#", &">1.$a#\n".repeat(300), 3, "too large"),
    ] {
        let fault = load(&good.replace(from, to)).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{cause}: {fault}");
    }
}

#[test]
fn control_characters_do_not_get_through() {
    let setup = load(&example().replace("Cold Storage", "Cold\\u001b[2J")).unwrap();
    assert_eq!(setup.brief.name, "Cold[2J");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_file_gives_a_sound_mission_or_a_line_number(at in 0..example().len(), cut in 0..6usize, junk in "[ -~\n\té\u{a0}]{0,5}") {
        let mut bytes = example().as_bytes().to_vec();
        bytes.splice(at..(at + cut).min(bytes.len()), junk.bytes());
        match read(&bytes, Overrides::default(), 7) {
            Ok(setup) => prop_assert!(crate::testing::Trial::of(setup).mission.is_sound()),
            Err(fault) => prop_assert!((1..=example().lines().count() + 6).contains(&fault.line)),
        }
    }
}

#[test]
fn a_blank_name_is_no_name_and_reinforcements_need_an_enemy_to_join() {
    let file = |more: &str| {
        let text = format!("type = 'heist'\nmap = \"####\\n>1$#\\n####\"\n{more}");
        read(text.as_bytes(), Overrides::default(), 1)
    };
    assert_eq!(file("name = ' '").unwrap().brief.name, "Unnamed site");
    assert!(
        file("reinforcements = 2").unwrap_err().to_string().starts_with("line 3: reinforcements")
    );
}

#[test]
fn no_ground_takes_the_symbol_of_a_unit_or_a_card() {
    let taken = Label::LETTERS.chain('1'..='9').chain(['H', '$']);
    let symbols: Vec<_> = Terrain::all().map(Terrain::symbol).collect();
    assert_eq!(Vec::from_iter(taken.filter(|symbol| symbols.contains(symbol))), []);
}

const LEFT_TO_CHANCE: &str = "type = 'annihilation'\nfoe = 'raiders'\nmap = '''\n###########\n#1&#a.b.c.#\n#..+......#\n#.&#.d.e.f#\n###########\n'''\n";

#[test]
fn a_file_can_leave_its_guards_doors_and_loot_to_the_seed() {
    let text = format!(
        "{LEFT_TO_CHANCE}guards = 2\nloot = 50\ndoors = [[[3, 1], [3, 3]]]\nunits.a.class = 'medic'\ntriggers = [{{ when = {{ turn = 2 }}, wave = ['b'] }}]"
    );
    let (mut posts, mut doors, mut loot) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..30 {
        let setup = read(text.as_bytes(), Overrides::default(), seed).unwrap();
        let [_, medic, wave, first, second] = &setup.units[..] else { panic!("{:?}", setup.units) };
        assert!(medic.class == Class::MEDIC && !wave.is_present());
        assert!(
            [wave, first, second].iter().all(|unit| unit.class.spec().foe == Some(Foe::Raiders))
        );
        let shut: Vec<Pos> =
            setup.terrain.squares_where(|ground| ground == Terrain::CLOSED_DOOR).collect();
        assert_eq!(shut.len(), 2);
        posts.push([first.pos, second.pos]);
        doors.push(shut);
        loot.push(setup.items.len());
    }
    assert!(
        posts.iter().any(|pair| *pair != posts[0]) && doors.iter().any(|pair| *pair != doors[0])
    );
    assert!(loot.contains(&0) && loot.contains(&2));
}

#[test]
fn a_bad_door_boss_or_raid_gives_its_line_and_the_cause() {
    for (fields, cause) in [
        ("doors = [[[0, 1]]]", "square 0 1 is not an inner wall"),
        ("doors = [[[40, 1]]]", "square 40 1 is not an inner wall"),
        ("units.a.boss = true", "only a Warlord, an Overseer or a Prophet"),
        (
            "units.a = { class = 'warlord', boss = true, max_health = 20, health = 10 }",
            "more than half",
        ),
    ] {
        let fault = load(&format!("{LEFT_TO_CHANCE}{fields}")).unwrap_err();
        assert!(fault.line == 10 && fault.cause.contains(cause), "{fault:?}");
    }
    let fault = load(&LEFT_TO_CHANCE.replace("annihilation", "raid")).unwrap_err();
    assert!(fault.line == 1 && fault.cause.contains("`required = true`"), "{fault:?}");
}
