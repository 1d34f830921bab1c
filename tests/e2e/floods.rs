//! What one member sends cannot hold up the rest.

use super::*;

impl Player {
    async fn suggestions(&self, line: &str) -> String {
        self.send(4, &self.command(line), None).answer().await.text
    }
}

#[tokio::test]
async fn every_text_option_has_a_limit_that_the_bot_checks_too() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let registered = scene.discord.world().commands["nim"].to_string();
    assert_eq!(
        registered.matches(r#""type":3"#).count(),
        registered.matches(r#""max_length":"#).count() - registered.matches(r#""max_length":null"#).count()
    );

    let ivan = Player { locale: "ru", ..scene.alice.clone() };
    for verb in ["start", "take", "assign", "tournament", "server daily", "server language"] {
        // The second is within every limit, until each of its characters has become eighteen.
        for text in ["\u{fdfa}".repeat(6000), "\u{fdfa}".repeat(100)] {
            assert_eq!(ivan.suggestions(&format!("/nim {verb} {text}")).await, "[]");
            scene.alice.say(&format!("/nim {verb} {text}")).await.privately().says("too long");
        }
    }
    let largest =
        "999 999 999 999 999 999 999 999 999 999 take 101, 103, 105, 107, 109, 111, 113, 115, 117, 119 misere";
    scene.alice.say(&format!("/nim assign {} due 180 days", [largest; 10].join(" then "))).await.says("10 positions");
}

#[tokio::test]
async fn commands_and_suggestions_each_have_a_limit_for_each_person_that_erasure_does_not_lift() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[("interactions_per_minute", "2")]).await;
    let mut answered = 0;
    until("suggestions to run out", async || {
        answered += 1;
        (scene.alice.suggestions("/nim server language").await == "[]").then_some(())
    })
    .await;
    assert!(answered > 200, "{answered}");
    assert_ne!(scene.bob.suggestions("/nim server language").await, "[]");

    scene.alice.click(&scene.alice.say("/nim forget").await, "Yes").await.says("erased");
    scene.alice.say("/nim start").await.privately().says("too fast");
    scene.bob.say("/nim start").await.says("Pile 1: 21");
}
