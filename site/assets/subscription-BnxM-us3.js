//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-MwDMfN3f.js";