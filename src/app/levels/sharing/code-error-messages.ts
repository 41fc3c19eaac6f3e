import { msg, str } from '@lit/localize';
import type { CodeError } from '../../../levels/formats/import-report';

/** The start of every prefix. The kind of a code that has lost its start is unknown. */
const COMMON_CODE_PREFIX = 'BY';

export function getCodeErrorMessages(): Record<CodeError, string> {
  return {
    'code-cut-off': msg('This code is cut off. Copy it again, to its very end.'),
    'code-start-missing': msg(
      str`This code is cut off at its start. Copy it again, from “${COMMON_CODE_PREFIX}”.`,
    ),
    'code-case-changed': msg(
      'This code is mistyped: its capital and small letters were changed. Copy it again.',
    ),
    'code-mistyped': msg('This code is mistyped. Copy it again, letter for letter.'),
    'code-newer': msg('This code comes from a newer Brickyard. Update the app first.'),
  };
}
