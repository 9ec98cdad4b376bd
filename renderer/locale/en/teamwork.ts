export const teamwork = {};
