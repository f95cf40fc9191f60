//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-DfHBiLK7.js";