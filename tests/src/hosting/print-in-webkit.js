// Has WebKitGTK print pages to PDF files, which its driver cannot. It is run by gjs:
//   gjs -m print-in-webkit.js FOLDER URL...
// The nth URL becomes `n-A4.pdf` and `n-Letter.pdf` in FOLDER.

import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { exit, programArgs } from "system";

const PAPERS = { A4: Gtk.PAPER_NAME_A4, Letter: Gtk.PAPER_NAME_LETTER };
const [folder, ...urls] = programArgs;

// A print that never ends would hold up the whole run.
setTimeout(() => exit(1), 60_000 + 5_000 * urls.length);

Gtk.init(null);
const view = new WebKit.WebView();
const frame = new Gtk.OffscreenWindow({ child: view });
frame.show_all();

/** @param {string} url */
const load = (url) =>
  new Promise((done) => {
    const listener = view.connect("load-changed", (_, stage) => {
      if (stage !== WebKit.LoadEvent.FINISHED) return;
      view.disconnect(listener);
      done();
    });
    view.load_uri(url);
  });

/**
 * @param {string} paper
 * @param {string} file
 */
const printOn = (paper, file) =>
  new Promise((done, fail) => {
    const [settings, setup] = [new Gtk.PrintSettings(), new Gtk.PageSetup()];
    settings.set_printer("Print to File");
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, GLib.filename_to_uri(file, null));
    setup.set_paper_size_and_default_margins(Gtk.PaperSize.new(paper));
    const job = WebKit.PrintOperation.new(view);
    job.set_print_settings(settings);
    job.set_page_setup(setup);
    job.connect("failed", (_, error) => fail(error));
    job.connect("finished", done);
    job.print();
  });

for (const [index, url] of urls.entries()) {
  await load(url);
  for (const [name, paper] of Object.entries(PAPERS)) {
    await printOn(paper, `${folder}/${index}-${name}.pdf`);
  }
}
