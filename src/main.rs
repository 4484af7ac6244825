mod asset;mod dice;mod grid;mod mission;mod plain;mod scenario;mod ai;mod store;mod sim;
fn main(){ let a:Vec<String>=std::env::args().collect();
 let spec=scenario::Spec{seed:1,difficulty:a[1].parse().unwrap(),..Default::default()};
 let f=sim::missions::run(spec,a[2].parse().unwrap(),a[3].parse().unwrap()); println!("{f}\n{}",serde_json::to_value(&f).unwrap()["uses"]);}
