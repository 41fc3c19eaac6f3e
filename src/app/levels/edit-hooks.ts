// Side-effect imports that every screen that writes levels requires.
import './remote-changes';
import './trash-prompt';
