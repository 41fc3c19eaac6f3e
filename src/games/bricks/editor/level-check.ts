import { msg, str } from '@lit/localize';
import { CHECK_ICON } from '../../../ui/components/icons';
import type { CheckFinding, LevelCheck } from '../../editor-plugin';
import { levelPlugin } from '../level-plugin';
import { hasCapsules } from '../levels/capsule-scatter';
import type { BrickLevel } from '../levels/level';
import { findMechanismProblems, type MechanismProblemId } from '../levels/mechanism-problems';
import { computeReachability } from '../levels/reachability';
import { BOLT_ICON, CROSS_ICON, CellMark, WARNING_MARK_ICON } from './cell-art';
import { applyScatter } from './scatter-panel';

interface BrickCounts {
  reachableCount: number;
  energyOnlyCount: number;
  unreachableCount: number;
}

/** `errorId` is the `LevelProblem.id` that makes the level unplayable, if there is one. */
function createFindings(
  { reachableCount, energyOnlyCount, unreachableCount }: BrickCounts,
  errorId?: string,
): CheckFinding[] {
  if (errorId) {
    const reason = levelPlugin.getMessages().errors[errorId];
    return unreachableCount
      ? [{ severity: 'error', icon: CROSS_ICON, text: reason }]
      : [{ text: `${reason} ${msg('Drag to lay bricks.')}` }];
  }
  const findings: CheckFinding[] = [];
  if (reachableCount)
    findings.push({ severity: 'success', icon: CHECK_ICON, text: msg(str`Reachable: ${reachableCount}`) });
  if (energyOnlyCount)
    findings.push({
      severity: 'info',
      icon: BOLT_ICON,
      text: msg(str`Needs the energy ball: ${energyOnlyCount}`),
    });
  if (unreachableCount)
    findings.push({ severity: 'error', icon: CROSS_ICON, text: msg(str`Unreachable: ${unreachableCount}`) });
  return findings.length ? findings : [{ text: msg('Only the boss to beat.') }];
}

function describeProblem(id: MechanismProblemId): string {
  return {
    'unpaired-portal': msg('A portal has no twin.'),
    'blocked-portal': msg('A portal has no room for the ball.'),
    'gate-without-switch': msg('A gate has no switch.'),
    'switch-without-gate': msg('A switch has no gate.'),
    'immobile-row': msg('A row has no room to slide.'),
  }[id];
}

function createNoCapsulesFinding(): CheckFinding<BrickLevel> {
  return { text: msg('No capsules'), action: { label: msg('Add capsules'), apply: applyScatter } };
}

/** Marks and counts the breakable bricks by reachability, and reports a level that has no capsules. */
export function checkLevel(level: BrickLevel): LevelCheck<BrickLevel> {
  const reachabilities = computeReachability(level);
  const countCells = (kind: string): number =>
    reachabilities.filter((reachability) => reachability === kind).length;
  const problems = findMechanismProblems(level);
  const faultyCells = new Set(problems.flatMap(({ cells }) => cells));
  const marks = reachabilities.map((reachability, cell) =>
    faultyCells.has(cell)
      ? CellMark.Faulty
      : reachability === 'energy'
        ? CellMark.Energy
        : reachability === 'unreachable'
          ? CellMark.Unreachable
          : CellMark.None,
  );
  const counts = {
    reachableCount: countCells('reachable'),
    energyOnlyCount: countCells('energy'),
    unreachableCount: countCells('unreachable'),
  };
  const hasReachableBrick = counts.reachableCount + counts.energyOnlyCount > 0;
  const error = hasReachableBrick
    ? undefined
    : levelPlugin.levelType.validate(level).find(({ severity }) => severity === 'error');
  const lacksCapsules = counts.reachableCount > 0 && !hasCapsules(level);
  return {
    marks: marks.join(''),
    getFindings: () => [
      ...problems.map(({ id }) => ({ icon: WARNING_MARK_ICON, text: describeProblem(id) })),
      ...createFindings(counts, error?.id),
      ...(lacksCapsules ? [createNoCapsulesFinding()] : []),
    ],
  };
}

export function describeMark(mark: string): string | undefined {
  if (mark === CellMark.Faulty) return msg('Does not work');
  if (mark === CellMark.Energy) return msg('Needs the energy ball');
  return mark === CellMark.Unreachable ? msg('Unreachable') : undefined;
}
