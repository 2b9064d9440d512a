declare module "hydrogen-view-sdk";
