//! The shape of `assets/rules.toml`, which explains the numbers.

use enum_map::EnumMap;
use serde::Deserialize;

use crate::{
    asset::asset,
    dice::Span,
    mission::{Attack, Awareness, Difficulty, MovePoints, SecurityCause, SecurityStage, Sound},
};

asset!(pub TUNING: Tuning = "rules.toml");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub points: Points,
    pub body: Body,
    pub aim: Aim,
    pub unarmed: Unarmed,
    pub turret: Turret,
    pub psionics: Psionics,
    pub powers: Powers,
    pub perks: Perks,
    pub nerve: Nerve,
    pub gadgets: Gadgets,
    pub notice: Notice,
    pub guards: Guards,
    pub security: SecurityRates,
    pub fire: Fire,
    pub surprise: Surprise,
    pub noise: Noise,
    pub pressure: Pressure,
    pub score: Score,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub difficult_ground: MovePoints,
    pub crouched_step: MovePoints,
    pub sneaking_step: MovePoints,
    pub posture: MovePoints,
    pub door: MovePoints,
    pub cabinet: MovePoints,
    pub floor: MovePoints,
    pub shift: MovePoints,
    pub untie: MovePoints,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub health_base: i32,
    pub endurance_per_absorb: i32,
    pub load_base: i32,
    pub agile_from: i32,
    pub stun_turns: u8,
    pub knockout_below: i32,
    pub knockout_chance: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    pub base: i32,
    pub per_skill: i32,
    pub snap: i32,
    pub reaction: i32,
    pub surprised: i32,
    pub steady_crouch: i32,
    pub crouched_target: i32,
    pub sneaking_target: i32,
    pub nimble: i32,
    pub cover: i32,
    pub marked: i32,
    pub melee: i32,
    pub melee_crouch: i32,
    pub lowest: i32,
    pub highest: i32,
    pub much_better: i32,
    pub suppress_chance: i32,
    pub turned_gun: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unarmed {
    pub damage: Span,
    pub stun_chance: i32,
    pub takedown_times: i32,
    pub takedown_needs: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turret {
    pub aim: i32,
    pub absorb: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Psionics {
    pub base: i32,
    pub dread: PsionicPower,
    pub echo: i32,
    pub shock: PsionicPower,
}

impl Psionics {
    pub fn of(&self, attack: Attack) -> &PsionicPower {
        if attack == Attack::Shock { &self.shock } else { &self.dread }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Powers {
    pub flame_turns: u8,
    pub rebuilt_health: i32,
    pub oversight: i32,
    pub trade_within: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perks {
    pub bolt_carries: i32,
    pub wave_delay: u8,
    pub heartening: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PsionicPower {
    pub morale: i32,
    pub sanity: i32,
    /// The attacker loses this much sanity.
    pub strain: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nerve {
    pub wound: i32,
    pub friend_falls: i32,
    pub kill: i32,
    pub death_radius: i32,
    pub death_sanity: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gadgets {
    pub heal_base: i32,
    pub scanner_radius: i32,
    pub throw_range: i32,
    pub stimulant_risk: i32,
    pub stimulant_damage: i32,
    pub stimulant_sanity: Span,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surprise {
    pub calm: i32,
    pub suspicious: i32,
    pub alerted: i32,
    pub busy_hands: i32,
    pub woken: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Noise {
    pub footsteps: i32,
    pub door: i32,
    pub scuffle: i32,
    pub gunfire: i32,
    pub decoy: i32,
    pub work: i32,
    pub shout: i32,
    pub word_of_mouth: i32,
    pub suspicion_turns: u8,
    pub mark_turns: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    pub wave_every: u8,
    pub wave_is_near: u8,
    pub wave_size: usize,
    pub first_wave: EnumMap<Difficulty, usize>,
    pub waves_to_grow: usize,
    pub bearing_after: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub win: EnumMap<Difficulty, i32>,
    pub no_alarm: i32,
    pub bonus: i32,
    pub hostage: i32,
    pub card: i32,
    pub kill: i32,
    pub loss: i32,
    pub injury: i32,
    pub turn: i32,
    pub least: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notice {
    pub within: EnumMap<Awareness, i32>,
    pub in_the_dark: i32,
    pub least: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guards {
    pub stride: usize,
    pub overheard_within: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecurityRates {
    pub rise: EnumMap<SecurityCause, u8>,
    pub stage_at: EnumMap<SecurityStage, u16>,
    pub radio_check: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    pub damage: i32,
    pub turns: u8,
    pub spread_chance: i32,
    pub flashover: Span,
    pub switch_reach: u16,
}

impl Sound {
    /// Returns how many squares away it can be heard.
    pub fn carries(self) -> i32 {
        match self {
            Self::Footsteps => TUNING.noise.footsteps,
            Self::Door => TUNING.noise.door,
            Self::Scuffle => TUNING.noise.scuffle,
            Self::Gunfire | Self::Whisper => TUNING.noise.gunfire,
            Self::Clatter => TUNING.noise.decoy,
            Self::Work => TUNING.noise.work,
        }
    }
}
