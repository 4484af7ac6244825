//! A player by JSON, who walks at whatever was last seen or heard of, and shoots on sight.

use serde_json::Value;

use super::player::Conversation;

/// Far more than a mission takes.
const MOST_ORDERS: usize = 600;

/// Launches a tour's mission and plays it out. Gives the orders that were accepted.
pub fn fight(game: &mut Conversation) -> Vec<String> {
    let mut orders = Vec::new();
    while (orders.is_empty() || game.reply["game"] == "mission") && orders.len() < MOST_ORDERS {
        let wanted = next_order(&game.reply, &game.legal());
        orders.extend([wanted, "end".into()].into_iter().find(|line| game.say(line)["ok"] == true));
    }
    orders
}

fn next_order(reply: &Value, legal: &[String]) -> String {
    let pressing = ["launch", "finish", "react attack", "recover", "attack"];
    let found = pressing.iter().find_map(|verb| legal.iter().find(|line| line.starts_with(verb)));
    let all = |field: &str| reply[field].as_array().cloned().unwrap_or_default();
    let walk = || {
        let is_up = |it: &&Value| it["state"] == "conscious";
        let (units, seen) = (all("units"), [all("units"), all("last_seen")].concat());
        let walker = units
            .iter()
            .filter(is_up)
            .find(|it| it["side"] == "squad" && it["ap"].as_u64() > Some(1))?;
        let enemy = seen.iter().filter(is_up).find(|it| it["side"] == "enemy").cloned();
        let goal = enemy.or(all("marks").pop())?;
        Some(format!("go {} {} {}", walker["id"].as_str()?, goal["x"], goal["y"]))
    };
    found.cloned().or_else(walk).unwrap_or("end".into())
}
