//! The built-in model stories (B22).

use testkit::items;

use crate::support::Server;

#[test]
fn model_stories_are_given_in_the_language_asked_for() {
    let server = Server::start();
    let all = server.site.get("/api/models?lang=en").json();
    assert_eq!(items(&all).len(), 24);
    let english = server.site.get("/api/models/polar-egg?lang=en").json();
    assert_eq!(english["title"], "Roll, Little Egg");
    assert!(items(&all).contains(&english));
    let french = server.site.get("/api/models/polar-egg").json();
    assert_eq!(french["title"], "Roule, roule, petit œuf");
    assert_eq!(server.site.get("/api/models/polar-cat").status, 404);
    assert_eq!(server.site.get("/api/models?lang=de").status, 400);
}
