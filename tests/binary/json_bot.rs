//! A simple bot that plays by JSON. It walks at whatever was last seen or heard of, and shoots on sight.

use serde_json::Value;

use super::player::Conversation;

/// No mission takes nearly this many orders.
const MAX_ORDERS: usize = 600;

/// Launches a tour's mission and plays it out. Returns the orders that were accepted.
pub fn fight(game: &mut Conversation) -> Vec<String> {
    let mut orders = Vec::new();
    while (orders.is_empty() || game.reply["game"] == "mission") && orders.len() < MAX_ORDERS {
        let wanted = next_order(&game.reply, &game.legal());
        for order in [wanted, "end".into()] {
            if game.say(&order)["ok"] == true {
                orders.push(order);
                break;
            }
        }
    }
    orders
}

fn next_order(reply: &Value, legal: &[String]) -> String {
    for verb in ["launch", "finish", "react attack", "recover", "attack"] {
        if let Some(order) = legal.iter().find(|order| order.starts_with(verb)) {
            return order.clone();
        }
    }
    walk_toward_enemy(reply).unwrap_or("end".into())
}

fn walk_toward_enemy(reply: &Value) -> Option<String> {
    let list = |field: &str| reply[field].as_array().into_iter().flatten();
    let is_up = |unit: &Value, side: &str| unit["state"] == "conscious" && unit["side"] == side;
    let walker =
        list("units").find(|unit| is_up(unit, "squad") && unit["ap"].as_u64() > Some(1))?;
    let enemy = list("units").chain(list("last_seen")).find(|unit| is_up(unit, "enemy"));
    let goal = enemy.or(list("marks").last())?;
    Some(format!("go {} {} {}", walker["id"].as_str()?, goal["x"], goal["y"]))
}
