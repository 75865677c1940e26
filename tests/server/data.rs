//! What the host's data survives: upgrades, restarts with other options, and restores.

use std::os::unix::fs::FileExt;
use std::path::Path;

use tempfile::tempdir;

use crate::client::eventually;
use crate::cluster::new_database;
use crate::durability::assert_fixture_is_whole;
use crate::process::{Server, fails, sql, succeeds};

fn url_in(folder: &Path) -> String {
    format!("sqlite:{}/outflank.db", folder.display())
}

#[test]
fn a_choice_of_days_is_remembered_until_another_is_made() {
    let folder = tempdir().unwrap();
    for (options, said) in [
        (&[][..], "365 days"),
        (&["--keep-days", "0"], "for good"),
        (&[], "for good"),
        (&["--keep-days", "90"], "90 days"),
        (&[], "90 days"),
    ] {
        Server::in_folder(folder.path(), options).visitor().get("/games").expect(200, said);
    }
}

#[test]
fn nothing_in_upgraded_data_expires_for_thirty_days() {
    let folder = tempdir().unwrap();
    std::fs::copy("tests/fixtures/format-4.db", folder.path().join("outflank.db")).unwrap();
    let age = "UPDATE games SET updated_day = 1, updated_at = 1; UPDATE devices SET added_at = 1;
               INSERT INTO games (id, rev, updated_at, finished, filed_at, listed, brief, updated_day, state)
               SELECT '00000000-0000-4000-8000-000000000000', rev, 1, 1, 1, 0, 0, 1, state FROM games
               WHERE id = '1646c343-6a2f-4f88-a084-702657168d79'";
    drop(sql(&url_in(folder.path()), age));
    let abandoned = "/games/00000000-0000-4000-8000-000000000000";
    for _ in 0..2 {
        let server = Server::in_folder(folder.path(), &[]);
        assert_fixture_is_whole(&server, 4);
        server.visitor().get(abandoned).expect(200, "");
    }
    drop(sql(
        &url_in(folder.path()),
        "UPDATE server SET expiry_from = expiry_from - 30 * 86400000",
    ));
    let server = Server::in_folder(folder.path(), &[]);
    eventually(|| (server.visitor().get(abandoned).status == 404).then_some(()));
    assert_fixture_is_whole(&server, 4);
}

#[test]
fn a_large_backup_that_is_damaged_in_its_middle_is_refused() {
    let folder = tempdir().unwrap();
    let data = format!("--data-dir={}", folder.path().display());
    drop(Server::in_folder(folder.path(), &[]));
    let fill =
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 40000)
                INSERT INTO players (id, name) SELECT n, hex(randomblob(120)) FROM numbers";
    drop(sql(&url_in(folder.path()), fill));
    let backup = folder.path().join("backup");
    succeeds(&["backup", backup.to_str().unwrap(), &data]);
    let file = std::fs::File::options().write(true).open(&backup).unwrap();
    let size = file.metadata().unwrap().len();
    assert!(size > 8 << 20);
    file.write_all_at(&[0x55; 40 << 10], size / 2).unwrap();
    let before = std::fs::read(folder.path().join("outflank.db")).unwrap();
    fails(&["restore", backup.to_str().unwrap(), &data], "damaged");
    assert!(std::fs::read(folder.path().join("outflank.db")).unwrap() == before);
}

#[test]
fn each_restore_keeps_what_it_replaced_and_that_restores_whole() {
    let folder = tempdir().unwrap();
    let data = format!("--data-dir={}", folder.path().display());
    let backup = format!("{}/backup", folder.path().display());
    let server = Server::in_folder(folder.path(), &[]);
    let you = server.visitor();
    succeeds(&["backup", &backup, &data]);
    let newest = you.create("opponent=local&square=f5");
    drop(server);
    let replaced = [(); 3].map(|()| {
        let said = succeeds(&["restore", &backup, &data]);
        said.trim_end().rsplit_once("is now ").unwrap().1.to_owned()
    });
    assert!(replaced[0] != replaced[1] && replaced[1] != replaced[2]);
    succeeds(&["restore", &replaced[0], &data]);
    assert_eq!(you.at(&Server::in_folder(folder.path(), &[]).url).game(&newest), newest);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_keeps_its_promises_whatever_its_defaults_are() {
    let url = new_database();
    let name = url.rsplit('/').next().unwrap();
    drop(Server::on(&url, &[]));
    let careless = format!(
        "ALTER DATABASE {name} SET default_transaction_isolation = serializable;
         ALTER DATABASE {name} SET synchronous_commit = off;
         ALTER TABLE games ADD CHECK (current_setting('synchronous_commit') = 'on'
             AND current_setting('transaction_isolation') = 'read committed')"
    );
    drop(sql(&url, &careless));
    let server = Server::on(&url, &[]);
    let you = server.visitor();
    assert_eq!(you.play(&you.create("opponent=local"), "f5")["moves"], "f5");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_is_not_unicode_is_refused() {
    let url = new_database();
    let name = url.rsplit('/').next().unwrap();
    drop(sql(&url, &format!("CREATE DATABASE {name}_latin ENCODING LATIN1 TEMPLATE template0")));
    fails(&["--database-url", &format!("{url}_latin")], "has the encoding LATIN1");
}
