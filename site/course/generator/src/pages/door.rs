//! The ways between the languages: the site's front door, and what the site adds to each game.

use anyhow::Result;
use minijinja::context;

use super::Site;

pub fn write(site: &mut Site) -> Result<()> {
    site.add_style("door.css", &["hosting/door.css"])?;
    site.add_script("door.js", &["hosting/door.js"])?;
    let scripts = [
        "../common/js/theme.js",
        "hosting/language.js",
        "hosting/language-choice.js",
        "hosting/theme-choice.js",
        "hosting/offline.js",
    ];
    site.add_script("visitor.js", &scripts)?;
    let door = site.editions[0].templates.render("door", context! {})?;
    site.output.files.insert("index.html".into(), door);
    for edition in &site.editions {
        let [link, setting] =
            ["game-link", "game-setting"].map(|name| edition.templates.render(name, context! {}));
        site.output.game_additions.insert(edition.words.code.clone(), [link?, setting?]);
    }
    Ok(())
}
