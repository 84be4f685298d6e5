// One page with two views, so that the editor works through the player's own connection.
import { Editor } from './editor/editor';
import { Gfx } from './net/gfx';
import { Play } from './play/play';
import './styles/base.css';
import './styles/editor.css';
import './styles/play.css';
import { byId } from './ui/dom';

const play: Play = new Play(() => editor.showPreview());
const editor = new Editor(new Gfx(() => play.connection.session), () => play.tableau);

function showView(): void {
  const shown = location.hash === '#/draw' ? 'draw' : 'play';
  for (const view of ['play', 'draw']) {
    byId(view, HTMLElement).hidden = view !== shown;
    byId(`to-${view}`, HTMLElement).setAttribute('aria-current', view === shown ? 'page' : 'false');
  }
  if (shown === 'draw') editor.enter();
  else play.focus();
}

window.addEventListener('hashchange', showView);
showView();
