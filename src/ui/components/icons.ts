// Shared icons. A module that loads with the first screen imports base-icons.ts instead, and one that
// loads with a first game, play-icons.ts.
export * from './play-icons';

export const PLUS_ICON = 'M6 12h12M12 6v12';
export const DOWNLOAD_ICON = 'M12 4v11m-5-5l5 5 5-5M5 20h14';
export const UPLOAD_ICON = 'M12 15V4M7 9l5-5 5 5M5 20h14';
export const SHARE_ICON = 'M12 14V3M8 7l4-4 4 4M7 11H5v10h14V11h-2';
export const GRID_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const LOCK_ICON = 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3';
export const TRASH_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const IMAGE_ICON = 'M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8h.1';
export const DICE_ICON = 'M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1';
export const FORWARD_ICON = 'M9 5l7 7-7 7';
export const DUPLICATE_ICON = 'M8 8h12v12H8zM4 16V4h12m-2 7v6m-3-3h6';
export const NEW_SET_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6m-3-3h6';
