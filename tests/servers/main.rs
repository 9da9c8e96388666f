//! The tour of the site behind real servers. `cargo xtask audit` installs them, and names them in
//! `NGINX_PROGRAM` and `SERVE`.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use browser_tests::hosting::{MOUNTS, tour_online_then_offline};
use browser_tests::{Host, course, wait_until};

/// Ends when it is dropped.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn program(setting: &str) -> String {
    env::var(setting).unwrap_or_else(|_| panic!("{setting} is not set: run `cargo xtask audit`"))
}

/// `command` is given the folder to serve, and the loopback address to listen on.
fn tour_behind(command: impl Fn(&Path, SocketAddr) -> Command) {
    for mount in MOUNTS {
        let host = Host::copy_of(tempfile::tempdir().unwrap().path());
        let site = mount.trim_start_matches('/');
        host.add_folder(site, &course::built());
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let server = Server(command(host.folder(), address).stdout(Stdio::null()).spawn().unwrap());
        wait_until("the server to listen", || TcpStream::connect(address).is_ok());
        tour_online_then_offline(host.behind(server, format!("http://{address}{mount}")), site);
    }
}

#[test]
fn behind_nginx() {
    let prefix = tempfile::tempdir().unwrap();
    let nginx = program("NGINX_PROGRAM");
    // Its own list of media types lies beside the settings that it was built to read.
    let about = String::from_utf8(Command::new(&nginx).arg("-V").output().unwrap().stderr).unwrap();
    let settings = about.split_whitespace().find_map(|flag| flag.strip_prefix("--conf-path="));
    let types = Path::new(settings.expect("nginx names no settings")).with_file_name("mime.types");
    let scratch = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    tour_behind(|folder, address| {
        let settings = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ include {types:?}; access_log off; {scratch}
                     server {{ listen {address}; root \"{}\"; }} }}",
            folder.display()
        );
        fs::write(prefix.path().join("nginx.conf"), settings).unwrap();
        let mut command = Command::new(&nginx);
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(prefix.path());
        command
    });
}

#[test]
fn behind_the_serve_package() {
    tour_behind(|folder, address| {
        let mut command = Command::new("node");
        command.arg(program("SERVE")).args(["--no-clipboard", "--no-port-switching", "--listen"]);
        command.arg(format!("tcp://{address}")).arg(folder).env("NO_UPDATE_CHECK", "1");
        command
    });
}
