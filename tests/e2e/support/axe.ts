import AxeBuilder from '@axe-core/playwright';

/** Finishes all animations except a hint's, which would end hidden. */
export function finishAnimations(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.animationName === 'vanish' && animation.effect.target.matches('.hint'))
        Object.assign(animation, { currentTime: 1000 }).pause();
      else animation.finish();
  });
}

/** Returns each violation as its rule id and its first element. */
export async function findAxeViolations(page) {
  await finishAnimations(page);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
